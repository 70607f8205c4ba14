file-not-text = The file is not plain text. Save the post as a .txt file.

"""The ticker, the executors and the delivery jobs. Nothing here knows Discord."""

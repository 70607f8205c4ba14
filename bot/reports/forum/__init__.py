"""What a GM pastes into a forum: the thread's report, and each seat's private sheet."""

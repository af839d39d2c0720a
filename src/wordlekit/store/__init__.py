"""What is kept in the user's data folder: history, settings and imported lists."""

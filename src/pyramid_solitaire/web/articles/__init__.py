"""The pages of text around the game: how to play, strategy, and how many deals can be won."""

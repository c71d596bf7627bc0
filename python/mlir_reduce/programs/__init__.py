"""Small programs that stand alone and show a failure in the user's own language."""

"""Small pictures for cards, dice and sides."""

"""Joining the campaign, hiring retainers and sharing spoils."""

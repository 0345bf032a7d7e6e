"""The checks, saving throws and skills that a person asks for."""

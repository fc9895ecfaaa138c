"""A module for each kernel, which prepares its input. `routes` says what they must offer."""

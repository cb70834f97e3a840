"""Each pass lists edits of a program, likeliest gain first. The search tests them."""

"""What a screen holds, as data, and its rendering to HTML and SVG."""

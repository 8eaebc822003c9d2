## How worlds are drawn

view-reduced-motion = Reduced motion
    .tip = Creatures jump from square to square and keep still, and nothing sparkles or fades
minimap = Map of the world
    .tip = Click or drag to look there
help-shades = A creature is as light as its shade, and hard to see in water of the same shade. The fast are slim, and the slow are plump.

// Draws egui's triangles with less work for each pixel than `bevy_egui`'s shader.
// The bindings and the main entry points are those that `bevy_egui` expects.

struct ToClip {
    scale: vec2f,
    offset: vec2f,
}

@group(0) @binding(0) var<uniform> to_clip: ToClip;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Corner {
    @builtin(position) place: vec4f,
    // The square root of the linear colour. It shades across a triangle much as sRGB does, and is cheap to undo.
    @location(0) root: vec4f,
    @location(1) uv: vec2f,
}

@vertex
fn vs_main(@location(0) place: vec2f, @location(1) uv: vec2f, @location(2) srgb: vec4f) -> Corner {
    let curve = pow((srgb.rgb + 0.055) / 1.055, vec3f(1.2));
    let root = select(curve, sqrt(srgb.rgb / 12.92), srgb.rgb < vec3f(0.04045));
    return Corner(vec4f(place * to_clip.scale + to_clip.offset, 0.0, 1.0), vec4f(root, srgb.a), uv);
}

fn tint(corner: Corner) -> vec4f {
    return vec4f(corner.root.rgb * corner.root.rgb, corner.root.a);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4f {
    return tint(corner) * textureSampleLevel(picture, picture_sampler, corner.uv, 0.0);
}

// For the font's texture, which plain shapes use too. Its texels fall on pixels, so they need no filtering.
@fragment
fn fs_font(corner: Corner) -> @location(0) vec4f {
    return tint(corner) * textureLoad(picture, vec2i(corner.uv * vec2f(textureDimensions(picture))), 0);
}

// Every mesh is a grid made from vertex numbers: one triangle strip an instance, and no buffer.
#include "scene_color.glsl"

uniform mat4 uCamera;
// The eye, and the width of a pixel one unit in front of it.
uniform vec4 uEye;
// Columns and rows of the grid; 1 for the second mesh that a shader makes; the clock.
// The clock is an angle, and can wrap because every speed is a whole number.
uniform vec4 uGrid;

#define CLOCK uGrid.w
// A mesh with an outline ends in a row of this width that fades outwards, in place of multisampling.
#define FRINGE_PIXELS 1.4

// Column, row, and which mesh of the draw.
vec3 gridPoint() {
  int rows = int(uGrid.y);
  return vec3(gl_VertexID >> 1, gl_InstanceID % rows + (gl_VertexID & 1), gl_InstanceID / rows);
}

void place(vec3 world) { gl_Position = uCamera * vec4(world, 1.0); }

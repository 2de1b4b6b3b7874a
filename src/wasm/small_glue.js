// Takes the place of Emscripten's most general functions in frostpane-core, which makes its glue a third smaller.
// The core asks only for single numbers, and names an array of uniforms by its first element.
addToLibrary({
  glGetIntegerv__deps: [],
  glGetIntegerv: (name, out) => {
    HEAP32[out >> 2] = GLctx.getParameter(name);
  },

  glGetProgramiv: (program, name, out) => {
    HEAP32[out >> 2] = GLctx.getProgramParameter(GL.programs[program], name);
  },

  glCreateProgram: () => {
    const id = GL.getNewId(GL.programs);
    GL.programs[id] = GLctx.createProgram();
    return id;
  },

  glLinkProgram: (id) => {
    GL.programs[id].locations = [];
    GLctx.linkProgram(GL.programs[id]);
  },

  glGetUniformLocation__deps: ["$UTF8ToString"],
  glGetUniformLocation: (id, name) => {
    const location = GLctx.getUniformLocation(GL.programs[id], UTF8ToString(name));
    return location ? GL.programs[id].locations.push(location) - 1 : -1;
  },

  $webglGetUniformLocation: (index) => GLctx.currentProgram.locations[index] ?? null,

  // libc's timers, which link-time optimisation keeps although nothing sets one.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
});

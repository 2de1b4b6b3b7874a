// Takes the place of Emscripten's most general functions in frostpane-core, which halves its glue.
// The core asks only for single numbers, names an array of uniforms by its first element, reads pixels only
// into a buffer, and makes and deletes one live object at a time.
addToLibrary({
  $GLctx__internal: false,
  // Tables from GL names to WebGL objects. Name 0 is no object, and a deleted one leaves null.
  $GL: {
    buffers: [null],
    contexts: [null],
    framebuffers: [null],
    programs: [null],
    renderbuffers: [null],
    shaders: [null],
    syncs: [null],
    textures: [null],
    vaos: [null],
    // Names are used again, or a fence a frame would grow its table for ever. A texture's name is not, since it
    // tells one picture from the next.
    getNewId(table) {
      const free = table === GL.textures ? -1 : table.indexOf(null, 1);
      return free > 0 ? free : table.push(undefined) - 1;
    },
    genObject(_, out, create, table) {
      const id = GL.getNewId(table);
      table[id] = GLctx[create]();
      HEAP32[out >> 2] = id;
    },
    deleteObject(id, remove, table) {
      GLctx[remove](table[id]);
      table[id] = null;
    },
    // The core's strings end in a zero, so it passes no lengths.
    getSource: (_, count, strings) =>
      Array.from(HEAPU32.subarray(strings >> 2, (strings >> 2) + count), (text) => UTF8ToString(text)).join(
        "",
      ),
    registerContext: (gl) => GL.contexts.push(gl) - 1,
    makeContextCurrent(handle) {
      GLctx = GL.contexts[handle];
    },
    deleteContext(handle) {
      if (GLctx === GL.contexts[handle]) GLctx = null;
      GL.contexts[handle] = null;
    },
  },

  emscripten_webgl_get_current_context__deps: [],
  emscripten_webgl_get_current_context: () => 1,
  emscripten_webgl_enable_extension__deps: ["$UTF8ToString"],
  emscripten_webgl_enable_extension: (_, name) => !!GLctx.getExtension(UTF8ToString(name)),

  glDeleteBuffers: (_, id) => GL.deleteObject(HEAP32[id >> 2], "deleteBuffer", GL.buffers),
  glDeleteFramebuffers: (_, id) => GL.deleteObject(HEAP32[id >> 2], "deleteFramebuffer", GL.framebuffers),
  glDeleteRenderbuffers: (_, id) => GL.deleteObject(HEAP32[id >> 2], "deleteRenderbuffer", GL.renderbuffers),
  glDeleteTextures: (_, id) => GL.deleteObject(HEAP32[id >> 2], "deleteTexture", GL.textures),
  glDeleteVertexArrays: (_, id) => GL.deleteObject(HEAP32[id >> 2], "deleteVertexArray", GL.vaos),
  glDeleteProgram: (id) => GL.deleteObject(id, "deleteProgram", GL.programs),
  glDeleteShader: (id) => GL.deleteObject(id, "deleteShader", GL.shaders),
  glDeleteSync: (id) => GL.deleteObject(id, "deleteSync", GL.syncs),

  glBindBuffer: (target, id) => GLctx.bindBuffer(target, GL.buffers[id]),

  glReadPixels__deps: [],
  glReadPixels: (...values) => GLctx.readPixels(...values),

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

  emscripten_resize_heap__deps: ["$growMemory"],
  emscripten_resize_heap: (bytes) => growMemory(Math.max(bytes, 1.2 * HEAPU8.length)),

  $webglGetUniformLocation: (index) => GLctx.currentProgram.locations[index] ?? null,

  // libc's timers, which link-time optimisation keeps although nothing sets one.
  _setitimer_js__deps: [],
  _setitimer_js: () => 0,
});

// Drawing in a context and an output that belong to another program.
#include <gtest/gtest.h>

#include <map>

#include "frostpane/gl/state_guard.hpp"
#include "support/rig.hpp"

namespace frostpane::testing {
namespace {

constexpr glm::ivec2 kSize{320, 200};

std::array<Card, 2> overlappingCards() {
  std::array cards{Card::at({{170, 20}, {260, 70}}, 12, presets::kLiquid),
                   Card::at({{200, 40}, {300, 90}}, 12, presets::kStained)};
  cards[0].measured = true;
  return cards;
}

/// Sets all that could disturb a draw, an upload or a read, until it ends.
class AwkwardState {
 public:
  AwkwardState() {
    glGenSamplers(1, &sampler_);
    glSamplerParameteri(sampler_, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    for (GLuint unit = 0; unit < kUnits; ++unit) {
      glActiveTexture(GL_TEXTURE0 + unit);
      glBindTexture(GL_TEXTURE_2D, (unit % 2 == 0 ? draw_ : read_).texture.name());
      glBindSampler(unit, sampler_);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_.framebuffer.name());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, read_.framebuffer.name());
    glBindVertexArray(vertexArray_.name());
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.name());
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, buffer_.name());
    for (const GLenum name : kPixelStore) glPixelStorei(name, 8);
    for (const GLenum name : kSwitches) glEnable(name);
    glViewport(1, 2, 3, 4);
    glScissor(0, 0, 1, 1);
    glStencilFunc(GL_NEVER, 0, 0);
    glCullFace(GL_FRONT_AND_BACK);
    glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_SRC_ALPHA, GL_ONE);
    glBlendEquationSeparate(GL_MIN, GL_FUNC_SUBTRACT);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glClearColor(0.25F, 0.5F, 0.75F, 1.0F);
    glDepthFunc(GL_NEVER);
  }
  AwkwardState(const AwkwardState&) = delete;
  AwkwardState& operator=(const AwkwardState&) = delete;
  AwkwardState(AwkwardState&&) = delete;
  AwkwardState& operator=(AwkwardState&&) = delete;
  ~AwkwardState() { glDeleteSamplers(1, &sampler_); }

  static std::map<GLenum, std::vector<float>> read() {
    std::map<GLenum, std::vector<float>> state;
    const auto add = [&state](GLenum name) {
      std::array<float, 4> values{};
      glGetFloatv(name, values.data());
      state[name].insert(state[name].end(), values.begin(), values.end());
    };
    std::ranges::for_each(kSwitches, add);
    std::ranges::for_each(kPixelStore, add);
    std::ranges::for_each(kOthers, add);
    for (GLuint unit = 0; unit < kUnits; ++unit) {
      glActiveTexture(GL_TEXTURE0 + unit);
      add(GL_TEXTURE_BINDING_2D);
      add(GL_SAMPLER_BINDING);
    }
    return state;
  }

 private:
  static constexpr GLuint kUnits = 16;
  static constexpr auto kSwitches = std::to_array<GLenum>(
      {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
       GL_SAMPLE_COVERAGE, GL_SCISSOR_TEST, GL_STENCIL_TEST});
  static constexpr auto kPixelStore = std::to_array<GLenum>(
      {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS, GL_PACK_SKIP_ROWS, GL_UNPACK_ALIGNMENT,
       GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_ROWS});
  static constexpr auto kOthers = std::to_array<GLenum>({GL_DRAW_FRAMEBUFFER_BINDING,
                                                         GL_READ_FRAMEBUFFER_BINDING,
                                                         GL_RENDERBUFFER_BINDING,
                                                         GL_CURRENT_PROGRAM,
                                                         GL_VERTEX_ARRAY_BINDING,
                                                         GL_PIXEL_PACK_BUFFER_BINDING,
                                                         GL_PIXEL_UNPACK_BUFFER_BINDING,
                                                         GL_ACTIVE_TEXTURE,
                                                         GL_VIEWPORT,
                                                         GL_SCISSOR_BOX,
                                                         GL_BLEND_SRC_RGB,
                                                         GL_BLEND_DST_RGB,
                                                         GL_BLEND_SRC_ALPHA,
                                                         GL_BLEND_DST_ALPHA,
                                                         GL_BLEND_EQUATION_RGB,
                                                         GL_BLEND_EQUATION_ALPHA,
                                                         GL_COLOR_WRITEMASK,
                                                         GL_COLOR_CLEAR_VALUE,
                                                         GL_DEPTH_CLEAR_VALUE,
                                                         GL_DEPTH_RANGE,
                                                         GL_DEPTH_FUNC,
                                                         GL_DEPTH_WRITEMASK});

  // First, so that later tests find the context as it was.
  StateGuard original_;
  gl::Target draw_{{.size = {4, 4}}};
  gl::Target read_{{.size = {4, 4}}};
  gl::VertexArray vertexArray_ = gl::VertexArray::create();
  gl::Buffer buffer_ = gl::Buffer::create();
  GLuint sampler_ = 0;
};

TEST(StateGuard, GivesTheSamePictureInAnyStateAndRestoresThat) {
  const std::array cards = overlappingCards();
  for (const auto kind : {Backdrop::Kind::picture, Backdrop::Kind::scene}) {
    Rig plain(detailed(kSize, 1));
    Rig guarded(detailed(kSize, 1));
    plain.frame.backdrop.kind = guarded.frame.backdrop.kind = kind;
    const Image expected = plain.draw(cards);
    PendingMeasurements pending;
    plain.stage.measure(pending);
    const float lightest = pending.take().at(0).lightest;
    {
      const AwkwardState awkward;
      const auto before = AwkwardState::read();
      {
        const StateGuard guard;
        ASSERT_EQ(guarded.submit(cards), Status::done);
        guarded.stage.measure(pending);
        EXPECT_EQ(pending.take().at(0).lightest, lightest);
      }
      EXPECT_EQ(AwkwardState::read(), before);
      EXPECT_EQ(glGetError(), GL_NO_ERROR);
    }
    EXPECT_EQ(difference(Image::read(guarded.frame.output.surface), expected).largest, 0);
  }
}

/// A framebuffer with four samples a pixel.
struct Multisampled {
  explicit Multisampled(GLenum format)
      : output{{framebuffer.name(), kSize}, {}, Rows::bottomFirst, true, format} {
    GLuint samples = 0;
    glGenRenderbuffers(1, &samples);
    glBindRenderbuffer(GL_RENDERBUFFER, samples);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, kSize.x, kSize.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, samples);
    // It lives on for as long as the framebuffer does, which must not be bound for this.
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glDeleteRenderbuffers(1, &samples);
  }

  [[nodiscard]] Image resolve(gl::Device& device) const {
    const gl::Target resolved({.size = kSize, .format = output.format});
    device.copy("resolve", output.surface, resolved.surface(), {.size = kSize});
    return Image::read(resolved.surface());
  }

  gl::Framebuffer framebuffer = gl::Framebuffer::create();
  Output output;
};

/// Each kind of backdrop, with `output` drawn first as a picture.
Status drawOver(Rig& rig, Backdrop::Kind kind, std::span<const Card> cards) {
  rig.frame.backdrop.kind = Backdrop::Kind::picture;
  rig.submit({});
  rig.frame.backdrop.kind = kind;
  return rig.submit(cards);
}

TEST(MultisampledOutput, ShowsWhatAPlainOneDoes) {
  const std::array cards = overlappingCards();
  Rig rig(detailed(kSize, 1));
  const Output plain = rig.frame.output;
  for (const auto kind : {Backdrop::Kind::output, Backdrop::Kind::picture, Backdrop::Kind::scene}) {
    rig.frame.output = plain;
    drawOver(rig, kind, cards);
    const Image expected = Image::read(plain.surface);
    for (const GLenum format : std::to_array<GLenum>({GL_RGBA8, GL_RGB8})) {
      const Multisampled target(format);
      rig.frame.output = target.output;
      ASSERT_EQ(drawOver(rig, kind, cards), Status::done);
      ASSERT_EQ(glGetError(), GL_NO_ERROR);
      EXPECT_LE(difference(target.resolve(rig.stage.device()), expected).largest, 2)
          << static_cast<int>(kind);
    }
  }
}

TEST(OutputThatShowsItsPicture, GetsOnlyTheGlass) {
  // Premultiplied, and translucent, which a grab of the output would count twice.
  const Image opaque = detailed(kSize, 1);
  const Image picture = Image::paint(kSize, [&opaque](int x, int y) { return opaque.at(x, y) * 0.5F; });
  const std::array cards = overlappingCards();
  Rig rig(picture);
  for (const std::size_t count : {1, 2}) {
    rig.frame.output.showsPicture = false;
    rig.frame.backdrop.drawPicture = true;
    const Image expected = rig.draw(std::span(cards).first(count));

    gl::Device& device = rig.stage.device();
    paste(device, rig.frame.backdrop.picture, rig.frame.output, gl::Blend::none);
    rig.frame.output.showsPicture = true;
    rig.frame.backdrop.drawPicture = false;
    const Image image = rig.draw(std::span(cards).first(count));
    EXPECT_LE(difference(image, expected).largest, 2) << count;
    EXPECT_EQ(image.at(10, 150), glm::round(picture.at(10, 150)));
  }
}

}  // namespace
}  // namespace frostpane::testing

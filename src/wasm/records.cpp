#include "records.hpp"

#include <algorithm>

namespace frostpane::wasm {
namespace {

/// Reads a record from its start. Braced lists are evaluated left to right, so they can hold several reads.
template <typename Number>
class Reader {
 public:
  explicit Reader(std::span<const Number> record) : next_(record.begin()) {}

  float real() { return static_cast<float>(std::clamp<Number>(*next_++, -1e30F, 1e30F)); }
  /// 0 for NaN.
  int whole(int least = -(1 << 24), int most = 1 << 24) {
    return static_cast<int>(clampOr(real(), static_cast<float>(least), static_cast<float>(most), 0.0F));
  }
  GLuint name() { return static_cast<GLuint>(whole(0)); }
  bool flag() { return whole() != 0; }
  template <typename Enum>
  Enum choice(Enum last) {
    return static_cast<Enum>(whole(0, static_cast<int>(last)));
  }
  glm::ivec2 whole2() { return {whole(), whole()}; }
  glm::vec2 real2() { return {real(), real()}; }
  glm::vec3 real3() { return {real2(), real()}; }
  glm::vec4 real4() { return {real3(), real()}; }
  Box box() { return {real2(), real2()}; }

 private:
  typename std::span<const Number>::iterator next_;
};

}  // namespace

Card readCard(std::span<const float, kCardFloats> record) {
  Reader<float> in(record);
  Card card{.transform = {in.real3(), in.real3(), in.real3()},
            .size = in.real2(),
            .radii = {in.real2(), in.real2(), in.real2(), in.real2()},
            .clip = in.box(),
            .clipRadius = in.real(),
            .opacity = in.real(),
            .material = {.blur = in.real(),
                         .blurEnd = in.real(),
                         .blurAngle = in.real(),
                         .tint = in.real4(),
                         .saturation = in.real(),
                         .grain = in.real(),
                         .bevel = in.real(),
                         .refraction = in.real(),
                         .dispersion = in.real(),
                         .highlight = in.real(),
                         .shadow = in.real(),
                         .contrast = in.real(),
                         .bump = in.real(),
                         .stain = in.real()},
            .ink = in.real4(),
            .behind = static_cast<Tone>(in.whole(-1, 1)),
            .measured = in.flag()};
  card.material.bumpTexture = in.name();
  card.material.stainTexture = in.name();
  return card;
}

Frame readFrame(const std::array<double, kNumbers>& record) {
  Reader<double> in(record);
  Frame frame{.window = in.whole2()};
  frame.output.origin = in.whole2();
  frame.output.surface.size = in.whole2();
  frame.grab = in.choice(GrabMode::perCard);
  frame.blur = {.kernel = in.choice(Kernel::separable), .iterations = in.whole(), .spread = in.real()};

  Backdrop& backdrop = frame.backdrop;
  backdrop.still = in.flag();
  const Box box = in.box();
  if (in.flag()) {
    backdrop.kind = Backdrop::Kind::scene;
    backdrop.sceneBox = box;
    backdrop.time = in.real();
    return frame;
  }
  backdrop.kind = Backdrop::Kind::picture;
  backdrop.drawPicture = false;
  backdrop.background = in.real3();
  backdrop.picture = {.texture = in.name(),
                      .size = in.whole2(),
                      .rows = in.flag() ? Rows::bottomFirst : Rows::topFirst,
                      .box = box,
                      .clip = in.box(),
                      .version = in.name()};
  return frame;
}

Box readBox(std::span<const double, 4> edges) { return Reader<double>(edges).box(); }

}  // namespace frostpane::wasm

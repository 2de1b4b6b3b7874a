#include "frostpane/glass/placement.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <numbers>

#include "frostpane/glass/bodies.hpp"
#include "frostpane/glass/contrast.hpp"

namespace frostpane {
namespace {

// Floats hold sixteenths of a pixel up to here.
constexpr float kFar = 1e6F;
// Noise at a grain of 1, peak to peak.
constexpr float kGrainAmplitude = 0.16F;
constexpr float kShadowAlpha = 0.5F;
// `kLight` in shaders/optics.glsl.
constexpr glm::vec2 kDefaultLight{-0.6F, -0.8F};
// A superellipse of this parameter is within a thousandth of its radius of a square corner.
constexpr float kSquarest = 10.0F;

float unit(float value) { return clampOr(value, 0.0F, 1.0F, 0.0F); }
float length(float value) { return clampOr(value, 0.0F, kFar, 0.0F); }
glm::vec4 unit(glm::vec4 color) { return {unit(color.r), unit(color.g), unit(color.b), unit(color.a)}; }

// As in CSS gradients: 0 is up, and 90 to the right.
glm::vec2 directionOf(float degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {std::sin(angle), -std::cos(angle)};
}

Box projected(const glm::mat3& transform, const Box& box) {
  Box bounds{glm::vec2(kFar), glm::vec2(-kFar)};
  for (const glm::vec2 corner : {box.min, box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}}) {
    const glm::vec3 point = transform * glm::vec3(corner, 1.0F);
    // A corner behind the eye stretches the card without bound.
    if (!(point.z > 1e-6F)) return Box{}.grown(kFar);
    const glm::vec2 inWindow = glm::clamp(glm::vec2(point) / point.z, -kFar, kFar);
    bounds = {glm::min(bounds.min, inWindow), glm::max(bounds.max, inWindow)};
  }
  return bounds;
}

// Returns false for a card with no area in the window.
bool setTransform(const Card& card, Instance& out) {
  const glm::mat3& m = card.transform;
  const glm::vec2 size{length(card.size.x), length(card.size.y)};
  const glm::vec3 centre = m * glm::vec3(size / 2.0F, 1.0F);
  const glm::vec2 inWindow = glm::vec2(centre) / centre.z;
  const glm::vec2 alongX = (glm::vec2(m[0]) - inWindow * m[0].z) / centre.z;
  const glm::vec2 alongY = (glm::vec2(m[1]) - inWindow * m[1].z) / centre.z;
  const float area = std::abs(alongX.x * alongY.y - alongX.y * alongY.x);
  const float stretch = std::max(glm::length(alongX), glm::length(alongY));
  // Written so that NaN fails.
  if (!(size.x > 0 && size.y > 0 && centre.z > 1e-6F && area > 1e-8F && stretch < 1e4F &&
        glm::length(inWindow) < 1e8F)) {
    return false;
  }
  out = {.xAxis = m[0], .yAxis = m[1], .origin = m[2], .width = size.x, .height = size.y};
  out.opacity = unit(card.opacity);
  out.jacobian = {alongX, alongY};
  out.scale = std::sqrt(area);
  out.pixel = stretch / area;
  return out.opacity > 0 || card.measured;
}

void setRadii(const Card& card, PlacedCard& placed) {
  Instance& out = placed.instance;
  for (int i = 0; i < 4; ++i) {
    const glm::vec2 asked = card.radii[static_cast<std::size_t>(i)];
    // As in CSS, a corner with either radius 0 is square.
    const bool round = asked.x > 0 && asked.y > 0;
    out.radiiX[i] = round ? std::min(asked.x, 1e9F) : 0.0F;
    out.radiiY[i] = round ? std::min(asked.y, 1e9F) : 0.0F;
    const float shape = clampOr(card.cornerShapes[static_cast<std::size_t>(i)], 0.0F, kSquarest, 1.0F);
    out.exponents[i] = round && shape != 1 ? static_cast<float>(std::exp(std::numbers::ln2 * shape)) : 2.0F;
  }
  const glm::vec4& x = out.radiiX;
  const glm::vec4& y = out.radiiY;
  const float excess = std::max({1.0F, std::max(x[0] + x[1], x[2] + x[3]) / out.width,
                                 std::max(y[0] + y[3], y[1] + y[2]) / out.height});
  out.radiiX /= excess;
  out.radiiY /= excess;
  if (out.exponents != glm::vec4(2.0F)) placed.features |= feature::superellipse;
  if (x != glm::vec4(x[0]) || y != x || out.exponents != glm::vec4(out.exponents[0]))
    placed.features |= feature::unevenCorners;
}

// Follows `setBounds`.
void setZoom(const Card& card, PlacedCard& placed) {
  Instance& out = placed.instance;
  out.zoom = 1 / clampOr(card.material.magnify, schema::kMagnify, 1.0F);
  if (out.zoom == 1) return;
  const glm::vec3 middle = card.transform * glm::vec3(out.width / 2, out.height / 2, 1.0F);
  const glm::vec2 centre = glm::vec2(middle) / middle.z;
  out.zoomShift = centre * (1 - out.zoom);
  const Box body = placed.bounds.grown(placed.swell());
  const glm::vec2 furthest = glm::max(body.max - centre, centre - body.min);
  const float shift = std::abs(1 - out.zoom) * std::max(furthest.x, furthest.y);
  if (out.zoom < 1) {
    placed.lensReach += shift;
  } else {
    placed.lensReach *= out.zoom;
    placed.bumpReach = placed.bumpReach * out.zoom + shift;
  }
  placed.features |= feature::magnified;
}

// Follows `setZoom`.
void setBlur(const Material& material, PlacedCard& placed) {
  Instance& out = placed.instance;
  // The blur is as wide on the screen at any magnification. A picture that shrinks needs some, or it would
  // alias.
  const auto inSource = [&out](float blur) {
    return std::max(clampOr(blur, schema::kBlur, 0.0F) * out.scale * out.zoom,
                    std::max(out.zoom - 1, 0.0F) / 2);
  };
  const float start = inSource(material.blur);
  const float end = material.blurEnd >= 0 ? inSource(material.blurEnd) : start;
  placed.sigma = {std::min(start, end), std::max(start, end)};
  out.sigma = {0.0F, 0.0F, start};
  if (start == end) return;

  // The gradient line of CSS: through the centre, and just long enough to reach the corners.
  const glm::vec2 direction =
      directionOf(clampOr(material.blurAngle, schema::kBlurAngle, Material{}.blurAngle));
  const glm::vec2 size{out.width, out.height};
  const glm::vec2 slope = direction * (end - start) / glm::dot(glm::abs(direction), size);
  out.sigma = {slope, (start + end) / 2 - glm::dot(slope, size / 2.0F)};
  placed.features |= feature::progressive;
}

void setOptics(const Material& material, ColorSpace space, PlacedCard& placed) {
  Instance& out = placed.instance;
  const float side = std::min(out.width, out.height);
  out.tint = fromSrgb(unit(material.tint), space);
  out.saturation = clampOr(material.saturation, schema::kSaturation, 1.0F);
  out.grain = clampOr(material.grain, schema::kGrain, 0.0F) * kGrainAmplitude;
  const float widestBevel = side * clampOr(material.bevelLimit, schema::kBevelLimit, schema::kBevelLimit.max);
  out.bevel = std::min(clampOr(material.bevel, schema::kBevel, 0.0F), widestBevel);
  // Even at the highest limit, the lens never looks outside the card.
  const float mostRefraction =
      side * clampOr(material.refractionLimit, schema::kRefractionLimit, schema::kRefractionLimit.max);
  out.refraction = out.bevel > 0
                       ? std::min(clampOr(material.refraction, schema::kRefraction, 0.0F), mostRefraction)
                       : 0.0F;
  out.dispersion = out.refraction > 0 ? clampOr(material.dispersion, schema::kDispersion, 0.0F) : 0.0F;
  out.highlight = clampOr(material.highlight, schema::kHighlight, 0.0F);
  out.shadowAlpha = clampOr(material.shadow, schema::kShadow, 0.0F) * kShadowAlpha;
  // Small cards float lower.
  out.shadowSpread = out.shadowAlpha > 0 ? std::min(0.18F * side, 26.0F) : 0.0F;
  const float lightAngle = clampOr(material.lightAngle, schema::kLightAngle, Material{}.lightAngle);
  const bool lit = lightAngle != Material{}.lightAngle;
  out.light = lit ? directionOf(lightAngle) : kDefaultLight;
  out.shadowDrop = 0.4F * out.shadowSpread * (lit ? -out.light : glm::vec2(0.0F, 1.0F));
  out.merge = placed.merge =
      out.opacity > 0 ? std::min(clampOr(material.merge, schema::kMerge, 0.0F) * out.scale, kFar) : 0.0F;
  out.bump = clampOr(material.bump, schema::kBump, 0.0F);
  out.stain = clampOr(material.stain, schema::kStain, 0.0F);

  const auto need = [&placed](bool on, std::uint32_t bit) { placed.features |= on ? bit : 0U; };
  need(out.tint.a > 0 || out.saturation != 1, feature::grade);
  need(out.grain > 0, feature::grain);
  need(out.refraction > 0, feature::lens);
  need(out.dispersion > 0, feature::dispersion);
  need(out.highlight > 0, feature::highlight);
  need(out.shadowAlpha > 0, feature::shadow);
  need(lit, feature::lit);
  need(placed.merge > 0, feature::merges);
  need(out.opacity < 1, feature::translucent);
  if (out.bump > 0 || out.stain > 0) {
    placed.features |= feature::stain;
    placed.bumpTexture = material.bumpTexture;
    placed.stainTexture = material.stainTexture;
  }
  const float stretch = out.pixel * out.scale * out.scale;
  placed.lensReach = std::min(out.refraction * stretch, kFar);
  placed.bumpReach = std::min(out.bump * std::numbers::sqrt2_v<float> * stretch, kFar);
}

void setBounds(const Card& card, PlacedCard& placed) {
  Instance& out = placed.instance;
  const Box clip{{clampOr(card.clip.min.x, -kFar, kFar, -kFar), clampOr(card.clip.min.y, -kFar, kFar, -kFar)},
                 {clampOr(card.clip.max.x, -kFar, kFar, kFar), clampOr(card.clip.max.y, -kFar, kFar, kFar)}};
  out.clip = clip.edges();
  out.clipRadius = std::min(length(card.clipRadius), std::max(clip.shorterSide() / 2, 0.0F));
  const Box own = boxOfSize({out.width, out.height});
  const Box shadow = Box{own.min + out.shadowDrop, own.max + out.shadowDrop}.grown(out.shadowSpread);
  const Box drawn = projected(card.transform, shadow).grown(placed.swell());
  const Box glass = projected(card.transform, own);
  const bool upright = glm::vec4(out.xAxis.y, out.xAxis.z, out.yAxis.x, out.yAxis.z) == glm::vec4(0.0F);
  // Straight edges on pixel boundaries need no smoothing, so a plain card's rim shrinks to its corners.
  if (upright && glass.grown(-0.01F).roundedOut().area() <= glass.grown(0.01F).area()) out.pixel = 0.0F;
  placed.bounds = glass;
  placed.glass = intersection(glass.grown(placed.swell()), clip);
  placed.drawn = intersection(drawn, clip);
  if (intersection(drawn, clip.grown(-out.clipRadius)) != drawn) placed.features |= feature::clipped;
}

// Neighbours mostly have the same ink, and its greys take a search to find.
class GreyRangeCache {
 public:
  GreyRange greysFor(const Card& card, ColorSpace space) {
    const Key key{unit(card.ink), clampOr(card.material.contrast, schema::kContrast, 1.0F), card.behind};
    for (const Entry& entry : entries_) {
      if (entry.key == key) return entry.greys;
    }
    Entry& entry = entries_[next_++ % entries_.size()];
    entry = {key, readableGreys(key.ink, key.ratio, key.behind, space)};
    return entry.greys;
  }

 private:
  struct Key {
    glm::vec4 ink{0.0F};
    float ratio = 1.0F;
    Tone behind = Tone::unknown;
    bool operator==(const Key&) const = default;
  };
  struct Entry {
    Key key;
    GreyRange greys;
  };
  std::array<Entry, 4> entries_{};
  std::size_t next_ = 0;
};

void setGreys(GreyRange greys, PlacedCard& placed) {
  Instance& out = placed.instance;
  // Noise and rounding come after the limit, so it leaves room for them.
  const float margin = out.grain / 2 + 1.5F / 255;
  out.darkest = greys.darkest > 0 ? std::min(greys.darkest + margin, 1.0F) : 0.0F;
  out.lightest = greys.lightest < 1 ? std::max(greys.lightest - margin, 0.0F) : 1.0F;
  if (out.darkest > 0) placed.features |= feature::lighten;
  if (out.lightest < 1) placed.features |= feature::darken;
  // With no room left, readability comes before grain.
  if (out.darkest == 1 || out.lightest == 0) out.grain = 0.0F;
}

// Follows `setGreys`.
void setContent(const Card& card, PlacedCard& placed) {
  Instance& out = placed.instance;
  const Box own = boxOfSize({out.width, out.height});
  Box all;
  std::size_t count = 0;
  for (const Box& asked : card.content) {
    const Box box = intersection(asked, own);
    if (box.empty()) continue;
    out.content[count++] = box.edges();
    all = hull(all, box);
  }
  if (count == 0) {
    all = own;
    out.content[count++] = own.edges();
  }
  out.contentCount = static_cast<float>(count);
  placed.content = projected(card.transform, all);
  const bool limited = (placed.features & (feature::darken | feature::lighten)) != 0;
  if (limited && out.content[0] != own.edges()) placed.features |= feature::local;
}

}  // namespace

void placeCards(std::span<const Card> cards, const Box& area, std::vector<PlacedCard>& placed,
                ColorSpace space) {
  GreyRangeCache cache;
  std::vector<PlacedCard*> merging;
  // So that those pointers last.
  placed.reserve(placed.size() + cards.size());
  for (std::size_t index = 0; index < cards.size(); ++index) {
    const Card& card = cards[index];
    PlacedCard next{.index = index, .grab = card.grab, .group = card.group, .body = placed.size()};
    if (!setTransform(card, next.instance)) continue;
    setOptics(card.material, space, next);
    setBounds(card, next);
    // A card that is out of sight can still pull on one that is not.
    const Box pull = intersection(next.bounds.grown(2 * next.merge), Box::fromEdges(next.instance.clip));
    if (intersection(next.drawn, area).empty() && intersection(pull, area).empty()) continue;
    setRadii(card, next);
    setZoom(card, next);
    setBlur(card.material, next);
    setGreys(cache.greysFor(card, space), next);
    setContent(card, next);
    next.instance.probeCell = -1.0F;
    if (card.measured && !intersection(next.glass, area).empty()) next.features |= feature::measured;
    placed.push_back(next);
    if (next.has(feature::merges)) merging.push_back(&placed.back());
  }
  formBodies(merging);
}

float shadowAlphaAt(const PlacedCard& card, float gap) {
  const Instance& shape = card.instance;
  if (shape.shadowAlpha == 0) return 0.0F;
  const float distance = gap / shape.scale - glm::length(shape.shadowDrop);
  const float falloff = 1 - glm::smoothstep(-shape.shadowSpread, shape.shadowSpread, distance);
  return shape.shadowAlpha * falloff * (0.25F + 0.75F * falloff);
}

}  // namespace frostpane

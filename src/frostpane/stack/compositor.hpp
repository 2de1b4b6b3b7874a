#pragma once

#include <optional>
#include <vector>

#include "frostpane/blur/regions.hpp"
#include "frostpane/frame.hpp"

namespace frostpane {

/// Makes one picture of a backdrop's layers, and keeps it for as long as they stay the same.
class Compositor {
 public:
  /// The backdrop as a source that needs no compositing, if it is one plain picture over colours.
  static std::optional<Source> direct(const Frame& frame);
  static void listPrograms(std::vector<gl::ProgramKey>& programs);

  /// The source is right within `needed` at least, once it is blurred by `leastSigma` or more.
  Source composite(gl::Device& device, const Frame& frame, const Regions& needed, float leastSigma);
  void release() { target_.reset(); }
  [[nodiscard]] std::size_t bytes() const { return target_ ? target_->desc.bytes() : 0; }

 private:
  std::optional<gl::Target> target_;
  /// What the target holds, and where.
  Backdrop drawn_;
  ColorSpace colorSpace_ = ColorSpace::srgb;
  Regions regions_;
  bool whole_ = false;
  std::uint32_t version_ = 0;
};

}  // namespace frostpane

#pragma once

#include <vector>

#include "frostpane/frame.hpp"

namespace frostpane {

/// Draws a frame's glass: grabs and blurs what lies under each batch of cards, then draws the batch. A grab
/// is made just before its first card is drawn, and its targets go back to the pool after its last.
class GlassRenderer {
 public:
  /// Takes the place of any command buffer with the same name.
  void attach(const CommandBuffer& buffer);
  void detach(GrabName name);
  [[nodiscard]] bool anyAttached() const { return !attached_.empty(); }
  [[nodiscard]] bool attachedAt(FrameStage stage) const;
  /// Runs the command buffers of one stage on the backdrop as it is by then.
  void runCommandBuffers(gl::Device& device, const Frame& frame, FrameStage stage, const Source& source);

  /// Appends the programs that the command buffers and `draw` will use.
  void listPrograms(const Frame& frame, SourceKey backdrop, const Schedule& schedule,
                    std::vector<gl::ProgramKey>& programs) const;
  /// Comes first in a frame, so that the upload does not wait for the frame's earlier draws.
  void upload(const Schedule& schedule) { cards_.upload(schedule); }
  /// Draws the schedule's batches in order.
  void draw(gl::Device& device, const Frame& frame, const Source& backdrop, const Schedule& schedule);

  [[nodiscard]] const CardRenderer& cards() const { return cards_; }

 private:
  struct Attached {
    CommandBuffer buffer;
    BlurredGrab blurred;
  };
  /// What one of the schedule's grab passes holds while its cards are drawn.
  struct LiveGrab {
    Grab copy;
    BlurredGrab own;
    /// `own`, the cache's or a command buffer's. Null until the grab is made.
    const BlurredGrab* blurred = nullptr;
  };
  struct FrameState;

  [[nodiscard]] const Attached* findAttached(GrabName name) const;
  void grabAndBlur(FrameState& state, const Schedule::GrabPass& pass, LiveGrab& grab);

  std::vector<Attached> attached_;
  BlurCache cache_;
  CardRenderer cards_;
};

}  // namespace frostpane

# Adds up the results that the steps of scripts/test leave.

RESULTS=$ROOT/build/results

clear_results() {
  rm -rf "$RESULTS"
  mkdir -p "$RESULTS"
}

step_passed() { [[ -e $RESULTS/$1.passed ]]; }

count_tags() { { grep -so "<$1[ />]" "$2" || true; } | wc -l; }

# summarise STEP...: prints the logs of failed steps and the totals. A step with no report is one test.
summarise() {
  local step passed=0 failed=0 skipped=0 cases failures skips
  for step in "$@"; do
    cases=$(count_tags testcase "$RESULTS/$step.xml")
    failures=$(count_tags failure "$RESULTS/$step.xml")
    skips=$(count_tags skipped "$RESULTS/$step.xml")
    passed=$((passed + cases - failures - skips))
    skipped=$((skipped + skips))
    if step_passed "$step"; then
      ((cases)) || passed=$((passed + 1))
    else
      failed=$((failed + (failures ? failures : 1)))
      if [[ -e $RESULTS/$step.log ]]; then
        say "The end of build/results/$step.log:"
        tail -n 150 "$RESULTS/$step.log" >&2
      fi
    fi
  done
  ((skipped == 0)) || echo "$skipped skipped"
  echo "$passed passed, $failed failed"
  ((failed == 0))
}

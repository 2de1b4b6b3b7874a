# Runs the steps of scripts/test, each in a process of its own, and adds up their results.

RESULTS=$ROOT/build/results

clear_results() {
  rm -rf "$RESULTS"
  mkdir -p "$RESULTS"
}

# Succeeds once the step has passed, and fails once it has failed.
await_step() {
  until [[ -s $RESULTS/$1.status ]]; do sleep 0.2; done
  [[ $(<"$RESULTS/$1.status") == 0 ]]
}

# run_step NAME: runs test_NAME, which may write a JUnit file to $REPORT, and keeps its exit status. It is
# started in the background because bash ignores `set -e` inside any command whose status is tested.
run_step() {
  local status=0
  REPORT=$RESULTS/$1.xml "test_$1" &
  wait $! || status=$?
  echo "$status" >"$RESULTS/$1.status"
}

# As run_step, but beside other steps: only progress is shown, and the rest goes to the step's log.
run_logged() {
  local start=$SECONDS verdict=passed
  run_step "$1" 2>&1 | tee "$RESULTS/$1.log" | { grep --line-buffered '^==> ' || true; }
  await_step "$1" || verdict=FAILED
  say "$1 $verdict in $((SECONDS - start)) s"
}

# Runs each step that no other worker has taken.
work_through() {
  local step
  for step in "$@"; do
    if mkdir "$RESULTS/$step.taken" 2>/dev/null; then run_logged "$step"; fi
  done
}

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
    if await_step "$step"; then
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

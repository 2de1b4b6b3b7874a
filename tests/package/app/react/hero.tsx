import "frostpane";
import "frostpane/frostpane.css";
import { useEffect, useRef, useState } from "react";

export function Hero() {
  const [place, setPlace] = useState({ x: 40, y: 20 });
  const card = useRef<HTMLElementTagNameMap["frost-card"]>(null);
  useEffect(() => {
    const listening = new AbortController();
    card.current?.addEventListener("frost-moveend", (event) => setPlace(event.detail), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  return (
    <frost-stage style={{ height: 200 }}>
      <img slot="backdrop" src="/harbour.jpg" alt="" />
      <frost-card
        ref={card}
        movable
        preset="plain"
        x={place.x}
        y={place.y}
        style={{ "--frost-blur": "8px", width: 240, height: 120 }}
      >
        At {Math.round(place.x)}, {Math.round(place.y)}
      </frost-card>
    </frost-stage>
  );
}

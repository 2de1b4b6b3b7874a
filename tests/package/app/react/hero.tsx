import "frostpane";
import "frostpane/frostpane.css";
import { useState } from "react";

export function Hero() {
  const [place, setPlace] = useState({ x: 40, y: 20 });
  return (
    <frost-stage style={{ height: 200 }}>
      <img slot="backdrop" src="/harbour.jpg" alt="" />
      <frost-card
        movable
        preset="plain"
        x={place.x}
        y={place.y}
        style={{ "--frost-blur": "8px", width: 240, height: 120 }}
        onfrost-moveend={(event) => setPlace(event.detail)}
      >
        At {Math.round(place.x)}, {Math.round(place.y)}
      </frost-card>
    </frost-stage>
  );
}

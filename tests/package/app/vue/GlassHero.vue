<script setup lang="ts">
import "frostpane";
import { ref } from "vue";

const place = ref({ x: 40, y: 20 });
</script>

<template>
  <frost-stage style="height: 200px">
    <img slot="backdrop" :src="'/harbour.jpg'" alt="" />
    <frost-card
      movable
      preset="plain"
      :x="place.x"
      :y="place.y"
      style="--frost-blur: 8px; width: 240px; height: 120px"
      @frost-moveend="place = $event.detail"
    >
      At {{ Math.round(place.x) }}, {{ Math.round(place.y) }}
    </frost-card>
  </frost-stage>
</template>

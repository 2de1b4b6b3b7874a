<template>
  <!-- @vue-expect-error: there is no such preset. -->
  <frost-card preset="frosty" />
</template>

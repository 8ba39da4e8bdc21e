<template>
  <div class="master-detail">
    <aside class="stack"><slot name="list" /></aside>
    <div class="screen stack"><slot /></div>
  </div>
</template>

<style scoped>
.master-detail {
  display: grid;
  grid-template-columns: clamp(min(216px, 30%), 22%, 320px) 1fr;
  height: 100%;
}

aside {
  gap: 8px;
  min-height: 0;
  padding: 16px 8px 0 12px;
  border-right: 1px solid var(--line);
}

.screen {
  max-width: 1500px;
}
</style>

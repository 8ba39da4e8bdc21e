<template>
  <svg viewBox="0 0 48 48" fill="none" stroke="currentColor" stroke-linecap="round" aria-hidden="true">
    <circle cx="24" cy="24" r="21" stroke-width="1.5" opacity="0.45" />
    <path d="M10 35c10-1 17-7 21-16" stroke-width="2.5" stroke-dasharray="0.1 5.2" />
    <circle cx="10" cy="35" r="3" fill="currentColor" stroke="none" />
    <path d="m33 6 2 6.5 6.5 2-6.5 2-2 6.5-2-6.5-6.5-2 6.5-2z" fill="currentColor" stroke="none" />
  </svg>
</template>

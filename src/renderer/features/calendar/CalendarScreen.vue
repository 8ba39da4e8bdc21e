<template>
  <div class="screen"><h1>Calendar</h1></div>
</template>

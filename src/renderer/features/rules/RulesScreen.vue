<template>
  <div class="screen"><h1>Rules</h1></div>
</template>

<script setup lang="ts">
import { ref } from 'vue'
import CheckBox from '@/ui/CheckBox.vue'
import NavDataPanel from './NavDataPanel.vue'

const everyone = ref(false)
</script>

<template>
  <div class="stack tight">
    <CheckBox v-model="everyone">NPCs’ ships too</CheckBox>
    <NavDataPanel :everyone="everyone" />
  </div>
</template>

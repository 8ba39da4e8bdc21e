<script setup lang="ts">
import { useQuery } from '@/api/query'
import PanelBox from '@/ui/PanelBox.vue'
import RuleTag from '@/ui/RuleTag.vue'
import SentenceText from '@/ui/SentenceText.vue'

const owed = useQuery('table.owed')
</script>

<template>
  <PanelBox v-if="owed?.length" title="Owed">
    <ul class="divided">
      <li v-for="({ text, rule }, index) in owed" :key="index" class="row">
        <SentenceText class="grow" :text="text" />
        <RuleTag :rule="rule" />
      </li>
    </ul>
  </PanelBox>
</template>

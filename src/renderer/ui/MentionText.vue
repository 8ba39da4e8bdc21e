<script setup lang="ts">
import { useQuery } from '@/api/query'
import SentenceText from './SentenceText.vue'

/** Plain text that the GM typed, with each mention as a link. */
const { text } = defineProps<{ text: string }>()
const mayMention = () => text.includes('](')
const sentence = useQuery('mentions.read', () => (mayMention() ? { text } : null))
</script>

<template>
  <SentenceText :text="mayMention() ? (sentence ?? []) : [text]" />
</template>

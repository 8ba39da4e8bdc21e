<script setup lang="ts">
import AppDialog from '@/ui/AppDialog.vue'
import StoryList from '@/ui/StoryList.vue'
import ChoiceAnswer from './ChoiceAnswer.vue'
import RollAnswer from './RollAnswer.vue'
import RollsAnswer from './RollsAnswer.vue'
import SystemAnswer from './SystemAnswer.vue'
import TypedAnswer from './TypedAnswer.vue'
import { type Asked, useAsking } from '@/api/useAsking'

defineProps<{ asked: Asked }>()
const { answer } = useAsking()
</script>

<template>
  <AppDialog
    :title="(asked.rolls && asked.question.form) || asked.question.title"
    :rule="asked.question.rule"
    :width="asked.rolls ? 660 : 500"
    @close="answer()"
  >
    <div class="dialog-body stack">
      <p v-if="asked.question.detail" class="muted">{{ asked.question.detail }}</p>
      <RollsAnswer
        v-if="asked.rolls"
        :rolls="asked.rolls"
        :problem="asked.problem"
        :problem-at="asked.problemAt"
        @answer="answer"
      />
      <ChoiceAnswer v-else-if="asked.question.type === 'choice'" :options="asked.question.options" @answer="answer" />
      <RollAnswer
        v-else-if="asked.question.type === 'roll'"
        :question="asked.question"
        :problem="asked.problem"
        @answer="answer"
      />
      <SystemAnswer v-else-if="asked.question.type === 'system'" :near="asked.question.near" @answer="answer" />
      <TypedAnswer v-else :numeric="asked.question.type === 'number'" :problem="asked.problem" @answer="answer" />
      <section v-if="asked.story.length" class="card stack tight small fixed">
        <h2>So far</h2>
        <StoryList :story="asked.story.slice(-5)" />
      </section>
    </div>
    <footer class="dialog-foot row">
      <span class="muted small grow">Nothing is saved until every question is answered.</span>
      <button class="button quiet" @click="answer()">Cancel it all <kbd>Esc</kbd></button>
    </footer>
  </AppDialog>
</template>

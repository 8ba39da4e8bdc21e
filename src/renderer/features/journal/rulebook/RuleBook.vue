<script setup lang="ts">
import { MapPin, SearchX } from '@lucide/vue'
import { groupBy } from 'es-toolkit'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useQuery } from '@/api/query'
import SettingControl from '@/features/campaign/settings/SettingControl.vue'
import EmptyState from '@/ui/EmptyState.vue'
import MasterDetail from '@/ui/MasterDetail.vue'
import LongPageEdge from '@/ui/LongPageEdge.vue'
import RouteLink from '@/ui/RouteLink.vue'
import { useLongPage } from '@/ui/useLongPage'
import RuleText from '@/ui/RuleText.vue'

const props = defineProps<{ id?: string }>()
const search = ref('')
const rules = useQuery('rules.list', () => ({ search: search.value }))
const groups = computed(() => groupBy(rules.value ?? [], (rule) => rule.group))
const drawn = useLongPage(
  () => rules.value,
  10,
  (rule) => rule.id === props.id,
)
const drawnGroups = computed(() => groupBy(drawn.items, (rule) => rule.group))
const settings = useQuery('settings.list')
const settingsNamed = (names: string[]) => settings.value?.filter(({ name }) => names.includes(name))
const book = useTemplateRef('book')

function showCurrent(): void {
  book.value?.querySelector('article.current')?.scrollIntoView()
  book.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' })
}

// A link from elsewhere may name a rule that the search hides.
watch(
  () => props.id,
  (id) => id && !rules.value?.some((rule) => rule.id === id) && (search.value = ''),
)
watch(() => `${props.id} ${rules.value?.length}`, showCurrent, { flush: 'post' })
</script>

<template>
  <div ref="book">
    <MasterDetail>
      <template #list>
        <input
          v-model="search"
          class="fixed"
          type="search"
          maxlength="200"
          aria-label="Search the rules"
          placeholder="Search: A3, stun…"
        />
        <nav class="scroll" aria-label="Contents">
          <template v-for="(members, group) in groups" :key="group">
            <h2>{{ group }}</h2>
            <RouteLink
              v-for="rule in members"
              :key="rule.id"
              class="option"
              :class="{ muted: rule.off }"
              :to="`/rules/${rule.id}`"
              :title="rule.title"
              :aria-current="rule.id === id ? 'page' : undefined"
              @click="rule.id === id && showCurrent()"
            >
              <span class="figure muted small fixed id">{{ rule.id }}</span>
              <component :is="rule.off ? 's' : 'span'">{{ rule.title }}</component>
            </RouteLink>
          </template>
        </nav>
      </template>
      <EmptyState
        v-if="rules?.length === 0"
        :icon="SearchX"
        title="No rule matches"
        text="Try fewer words, or a rule’s id, such as C9."
      />
      <section v-for="(members, group) in drawnGroups" :key="group" class="stack" tabindex="0" :aria-label="group">
        <h2>{{ group }}</h2>
        <article
          v-for="rule in members"
          :key="rule.id"
          class="card"
          :class="{ current: rule.id === id, off: rule.off }"
          :aria-label="`${rule.id} ${rule.title}`"
        >
          <RuleText :rule="rule">
            <div v-if="rule.settings.length" class="settings stack tight">
              <SettingControl v-for="setting in settingsNamed(rule.settings)" :key="setting.name" :setting="setting" />
            </div>
            <p class="row tight muted small"><MapPin class="fixed" aria-label="Where in the app" />{{ rule.where }}</p>
          </RuleText>
        </article>
      </section>
      <LongPageEdge v-if="drawn.isPartial" :key="drawn.items.length" @near="drawn.extend" />
    </MasterDetail>
  </div>
</template>

<style scoped>
nav h2 {
  padding: 10px 8px 4px;
}

.option {
  align-items: baseline;
  gap: 4px;
  padding-block: 4px;
  line-height: 1.25;
}

.id {
  width: 26px;
}

article {
  max-width: 860px;
  scroll-margin-top: 40px;
}

article.off {
  border-style: dashed;
  background: none;
}

article.current {
  border-color: var(--accent);
}

.settings {
  padding: 4px 8px;
  border-radius: var(--radius);
  background: var(--raised);
  color: var(--text);
}
</style>

<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { useQuery } from '@/api/query'
import type { Ref } from '@/api/types'
import { useApp } from '@/api/useApp'
import { pictureUrl } from '@/ui/files'
import SecretMark from '@/ui/SecretMark.vue'
import SentenceText from '@/ui/SentenceText.vue'

// One card serves every name in the GM's window. It holds secrets, so the players' window never mounts it.

/** Long enough that a pointer on its way elsewhere raises nothing. */
const PAUSE = 350

const app = useApp()
const box = useTemplateRef('box')
const pointed = shallowRef<{ link: HTMLElement; ref: Ref }>()
const answer = useQuery('records.card', () => (pointed.value ? { ref: pointed.value.ref } : null))
const card = computed(() => (answer.value?.ref === pointed.value?.ref ? answer.value : undefined))
const pause = useTimeoutFn((name: typeof pointed.value) => (pointed.value = name), PAUSE, { immediate: false })
let lastLink: HTMLElement | null = null

function refAt(link: HTMLElement): Ref | undefined {
  const [, route, id] = /^(\D+)(\d+)$/.exec(link.getAttribute('href') ?? '') ?? []
  const type = Object.entries(app.state?.recordRoutes ?? {}).find(([, each]) => each === route)?.[0]
  return type ? (`${type}:${id}` as Ref) : undefined
}

function hide(): void {
  pause.stop()
  pointed.value = undefined
}

function pointAt({ target }: Event): void {
  // A row of a list and a button are no names in a text.
  const link = target instanceof Element ? target.closest<HTMLElement>('a[href]:not(.option, .button)') : null
  if (link === lastLink) return
  lastLink = link
  hide()
  const ref = link && refAt(link)
  if (ref) pause.start({ link, ref })
}

useEventListener(['pointerover', 'focusin'], pointAt)
useEventListener(['pointerdown', 'keydown', 'wheel'], hide, { capture: true, passive: true })
useEventListener(document.documentElement, 'pointerleave', pointAt)
watch(box, (element) => pointed.value?.link.isConnected && element?.showPopover({ source: pointed.value.link }))
</script>

<template>
  <div v-if="card" ref="box" :key="card.ref" popover="manual" role="tooltip">
    <div class="stack tight">
      <div class="row">
        <img v-if="card.portrait" :src="pictureUrl(card.portrait)" alt="" />
        <div class="grow">
          <div class="row tight">
            <h3 class="clamp">{{ card.name }}</h3>
            <SecretMark v-if="card.secret" />
            <span class="eyebrow push fixed">{{ card.noun }}</span>
          </div>
          <SentenceText class="muted" :text="[card.description]" />
        </div>
      </div>
      <dl v-if="card.particulars.length">
        <template v-for="{ label, texts, more } in card.particulars" :key="label">
          <dt class="muted">{{ label }}</dt>
          <dd>
            <p v-for="(text, index) in texts" :key="index"><SentenceText :text="text" plain /></p>
            <p v-if="more" class="muted">and {{ more }} more</p>
          </dd>
        </template>
      </dl>
      <p v-if="card.opening" class="small muted">{{ card.opening }}</p>
    </div>
  </div>
</template>

<style scoped>
/* It never takes a click that was meant for what lies under it. */
[popover] {
  width: 330px;
  padding: 10px 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}

img {
  width: 44px;
  height: 44px;
  border-radius: 50%;
  object-fit: cover;
}

dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 2px 10px;
}
</style>

<script setup lang="ts">
import type { Root } from 'mdast'
import { drawTree } from './drawTree'

/** `plain` draws mentions as names, with no links, for a window that has no router. */
const props = defineProps<{ tree: Root; plain?: boolean }>()
const Drawn = () => drawTree(props.tree, props.plain)
</script>

<template>
  <div class="markdown"><Drawn /></div>
</template>

<!-- Sizes are in em, so that the players' window can enlarge a page. -->
<style>
.markdown {
  line-height: 1.6;

  :is(&, & blockquote, & div) > * + * {
    margin-top: 0.75em;
  }

  p {
    white-space: pre-line;
  }

  :is(h3, h4, h5, h6) {
    margin: 1em 0 0;
    font: 600 1em/1.3 var(--display);

    &:first-child {
      margin-top: 0;
    }
  }

  h3 {
    font-size: 1.4em;
  }

  h4 {
    font-size: 1.18em;
  }

  :is(ul, ol) {
    padding-left: 1.6em;
    list-style: revert;
  }

  .task {
    list-style: '☐  ';
  }

  .task.done {
    list-style: '☑  ';
  }

  a {
    color: var(--accent);
    font-weight: 600;

    &:hover {
      text-decoration: underline;
    }
  }

  blockquote {
    margin-inline: 0;
    margin-bottom: 0;
    padding-left: 0.9em;
    border-left: 2px solid var(--edge);
    color: var(--muted);
  }

  span.veiled {
    padding: 0 0.3em;
    color: var(--secret);
  }

  div.veiled {
    padding: 0.5em 0.8em;

    &::before {
      content: 'Secret';
      color: var(--secret);
      font: 600 0.8em var(--display);
      letter-spacing: 0.1em;
      text-transform: uppercase;
    }
  }

  :is(code, pre) {
    padding: 0.1em 0.3em;
    border-radius: 4px;
    background: var(--raised);
    font-size: 0.92em;
  }

  pre {
    margin-bottom: 0;
    padding: 0.6em 0.8em;
    white-space: pre-wrap;
  }

  th {
    font-size: 0.9em;
  }

  hr {
    border: 0;
    border-top: 1px solid var(--line);
  }

  img {
    max-width: 100%;
    max-height: 70vh;
    border-radius: var(--radius);
    vertical-align: bottom;
  }
}
</style>

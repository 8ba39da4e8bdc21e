import type { Nodes, Table } from 'mdast'
import { h, type VNodeChild } from 'vue'
import type { Ref } from '@/api/types'
import { pictureUrl } from '@/ui/files'
import { routeTo } from '@/ui/records'
import RouteLink from '@/ui/RouteLink.vue'

const TAGS: Partial<Record<Nodes['type'], string>> = {
  paragraph: 'p',
  blockquote: 'blockquote',
  emphasis: 'em',
  strong: 'strong',
  delete: 'del',
  break: 'br',
  thematicBreak: 'hr',
}

const SECRET = { class: 'veiled', title: 'Secret from the players' }

/** Text reaches the page only as text nodes. The router is named, not imported, since the players' window has none. */
export function drawTree(tree: Nodes, plain: boolean): VNodeChild {
  const inside = (node: Nodes) => ('children' in node ? node.children.map(draw) : [])

  function table({ children: [head, ...rows], align }: Table) {
    const row = (tag: string) => (each: Table['children'][number]) =>
      h(
        'tr',
        each.children.map((cell, index) => h(tag, { style: { textAlign: align?.[index] } }, inside(cell))),
      )
    return h('table', [h('thead', head && [row('th')(head)]), h('tbody', rows.map(row('td')))])
  }

  function draw(node: Nodes): VNodeChild {
    if (node.data?.secret) return h(node.type === 'blockquote' ? 'div' : 'span', SECRET, inside(node))
    switch (node.type) {
      case 'text':
        return node.value
      case 'inlineCode':
        return h('code', node.value)
      case 'code':
        return h('pre', node.value)
      case 'heading':
        return h(`h${Math.min(6, node.depth + 2)}`, inside(node))
      case 'list':
        return h(node.ordered ? 'ol' : 'ul', { start: node.start }, inside(node))
      case 'listItem':
        return h('li', { class: { task: node.checked != null, done: node.checked } }, inside(node))
      case 'table':
        return table(node)
      case 'image':
        return h('img', { src: pictureUrl(node.url.replace('picture:', '')), alt: node.alt || 'A picture' })
      case 'link': {
        const to = !plain && routeTo(node.url as Ref)
        return to ? h(RouteLink, { to }, () => inside(node)) : h('b', inside(node))
      }
      default: {
        const tag = TAGS[node.type]
        return tag ? h(tag, inside(node)) : inside(node)
      }
    }
  }

  return draw(tree)
}

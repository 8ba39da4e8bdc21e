import type { Nodes, Root, RootContent } from 'mdast'
import { GM_ONLY, inline, isRef, paragraph, pictureIn, rewritten, styled, text } from './tree'

/** The GM's own Markdown, under a heading of that depth. It keeps its secrets marked, and can load or run nothing. */
export function proseOf(tree: Root, depth: number): RootContent[] {
  const addresses = new Map(
    tree.children.flatMap((node) => (node.type === 'definition' ? [[node.identifier, node.url]] : [])),
  )
  return rewritten(tree.children, (node): Nodes | Nodes[] => {
    const secret = node.data && 'secret' in node.data && node.data.secret
    switch (node.type) {
      case 'heading':
        return { ...node, depth: Math.min(6, node.depth + depth) as 6 }
      case 'blockquote':
        return secret
          ? styled('secret', { type: node.type, children: [paragraph(GM_ONLY[0]!), ...node.children] })
          : node
      case 'emphasis':
        return secret ? styled('secret', { type: node.type, children: inline(['GM only: ', ...node.children]) }) : node
      case 'link':
      case 'linkReference': {
        const url = node.type === 'link' ? node.url : (addresses.get(node.identifier) ?? '')
        return isRef(url) || /^https?:\/\//i.test(url) ? { type: 'link', url, children: node.children } : node.children
      }
      case 'image':
        return pictureIn(node.url) ? node : text(node.alt ?? '')
      case 'imageReference':
        return text(node.alt ?? '')
      case 'definition':
        return []
      default:
        return node
    }
  })
}

// The only way in which the page makes elements. A string is always a text node, never markup.

export type Child = Node | string | number | false | null | undefined | readonly Child[];

type Listeners = { [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void };

/** Attributes, `style` properties and `on…` listeners. An attribute that is false or undefined is left out. */
export type Attributes = Listeners & { style?: Record<string, string | number>; [name: string]: unknown };

function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child instanceof Node) return [child];
  return child === false || child == null ? [] : [String(child)];
}

/** Replaces an element's children. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...nodesOf(children));
  return element;
}

function make<E extends HTMLElement | SVGElement>(element: E, attributes: Attributes, children: Child[]): E {
  const { style = {}, ...others } = attributes;
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
  for (const [name, value] of Object.entries(others)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  return fill(element, children);
}

/** `attributes` may be just the class. */
export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const given = typeof attributes === 'string' ? { class: attributes } : attributes;
  return make(document.createElement(tag), given, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return make(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

/** Plays an animation, unless the reader has asked for less motion. */
export function animate(element: Element, keyframes: Keyframe[], options: KeyframeAnimationOptions): void {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element.animate(keyframes, options);
}

// Draws the tree of a Panel (panel.py), and reports its events.
import { h, toRaw } from "vue";

const DRAG_PIXELS = 4;
const TOUCH = matchMedia("(pointer: coarse)");
const CONTROLS = "a[href], button:enabled, input:enabled, select, textarea";

function placeIn(svg, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
}

function drag(down, drop) {
  if (down.button !== 0) return;
  const piece = down.currentTarget;
  const start = placeIn(piece.ownerSVGElement, down);
  const home = piece.transform.baseVal.consolidate().matrix;
  let shift = null;
  piece.setPointerCapture(down.pointerId);
  piece.onpointermove = (move) => {
    if (!shift && Math.hypot(move.clientX - down.clientX, move.clientY - down.clientY) < DRAG_PIXELS) return;
    const now = placeIn(piece.ownerSVGElement, move);
    shift = [now.x - start.x, now.y - start.y];
    piece.style.translate = `${shift[0]}px ${shift[1]}px`;
  };
  piece.onpointerup = piece.onpointercancel = (up) => {
    piece.onpointermove = piece.onpointerup = piece.onpointercancel = null;
    piece.style.translate = "";
    if (!shift || up.type !== "pointerup") return;
    const swallow = (click) => click.stopPropagation();
    window.addEventListener("click", swallow, true);
    setTimeout(() => window.removeEventListener("click", swallow, true));
    drop(home.e + shift[0], home.f + shift[1]);
  };
}

const LISTENERS = {
  "on-click": (act) => ({
    onClick(event) {
      event.stopPropagation();
      if (event.detail < 2) act();
    },
  }),
  "on-press": (act) => ({ onClick: () => act() }),
  "on-input": (act, { value }) => {
    // A drawing may be older than what is being typed, so it never writes in the box that has the keyboard.
    const show = ({ el }) => {
      const typing = el === document.activeElement && document.hasFocus() && el.tagName !== "SELECT";
      if (el.value !== value && !typing) el.value = value;
    };
    return { onInput: (event) => act(event.target.value), onVnodeBeforeMount: show, onVnodeUpdated: show };
  },
  "on-change": (act) => ({ onChange: (event) => act(event.target.checked) }),
  "on-submit": (act) => ({
    onVnodeUpdated: (now, before) => now.props["data-fresh"] !== before.props["data-fresh"] && now.el.reset(),
    onClick: (event) => event.detail > 1 && event.target.closest("button") && event.preventDefault(),
    onSubmit(event) {
      event.preventDefault();
      act(...new FormData(event.target).values());
      event.target.querySelector("input").select();
    },
  }),
  "on-point": (act) => ({
    onClick(event) {
      const { x, y } = placeIn(event.currentTarget, event);
      act(x, y);
    },
  }),
  "on-drop": (act) => ({ onPointerdown: (event) => drag(event, act) }),
};

function vnode(node, report) {
  if (typeof node === "string") return node;
  const [name, attributes, children] = node;
  const props = {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key in LISTENERS) Object.assign(props, LISTENERS[key]((...values) => report(value, values), attributes));
    else if (key === "value" && "on-input" in attributes) continue;
    // A browser shows its file chooser only during the user's own click.
    else if (key === "opens") props.onClick = () => document.querySelector(`#${value} input`).click();
    else props[key] = value;
  }
  // Typing replaces what a box suggests.
  if (name === "input" && "autofocus" in props) props.onFocusOnce = (event) => event.target.select();
  return h(name, props, children.map((child) => vnode(child, report)));
}

// NiceGUI renders all its elements again at any update. This inner one, having no slots, is skipped.
const Tree = {
  props: ["drawing", "act"],
  render() {
    const { number, tree } = toRaw(this.drawing);
    return tree.map((node) => vnode(node, (handler, values) => this.act({ drawing: number, handler, values })));
  },
  mounted() {
    this.settle();
  },
  beforeUpdate() {
    this.hadFocus = this.$parent.$el.contains(document.activeElement);
    this.aroundFocus = [];
    for (let part = document.activeElement; this.hadFocus && part; part = part.parentElement) this.aroundFocus.push(part);
  },
  updated() {
    this.settle();
  },
  methods: {
    // `data-focus` takes the keyboard if it was in this panel, or nowhere. `data-reveal` is scrolled to.
    settle() {
      const root = this.$parent.$el;
      const wanted = root?.querySelector("[data-focus]");
      const lost = document.activeElement === document.body;
      const renewed = wanted?.dataset.focus !== this.lastFocus;
      if (lost || (this.hadFocus && renewed)) wanted?.focus({ preventScroll: true });
      // With none, the keyboard stays as near as it can to a control that has gone. A phone's would pop up.
      if (!wanted && this.hadFocus && !TOUCH.matches && (lost || document.activeElement.disabled)) {
        const near = this.aroundFocus.map((part) => part.isConnected && part.querySelector(CONTROLS));
        near.find(Boolean)?.focus({ preventScroll: true });
      }
      this.lastFocus = wanted?.dataset.focus;
      // `data-take-focus` takes it from anywhere, once for each value.
      const taker = root?.querySelector("[data-take-focus]");
      if (taker && taker.dataset.takeFocus !== this.lastTaken) {
        this.lastTaken = taker.dataset.takeFocus;
        taker.focus();
        taker.select?.();
      }
      const shown = root?.querySelector("[data-reveal]");
      if (shown && shown !== this.lastShown && innerWidth > 1000) shown.scrollIntoView({ block: "nearest" });
      this.lastShown = shown;
      // `data-centre` is brought to the middle of a row that scrolls sideways.
      const centred = root?.querySelector("[data-centre]");
      if (centred && centred !== this.lastCentred) {
        const [own, row] = [centred, centred.parentElement].map((part) => part.getBoundingClientRect());
        centred.parentElement.scrollLeft += (own.left + own.right - row.left - row.right) / 2;
      }
      this.lastCentred = centred;
    },
  },
};

export default {
  props: { drawing: Object },
  emits: ["act"],
  render() {
    return h("div", [h(Tree, { drawing: this.drawing, act: this.act })]);
  },
  methods: {
    act(event) {
      this.$emit("act", event);
    },
  },
};

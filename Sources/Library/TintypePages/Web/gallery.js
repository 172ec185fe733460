// The gallery's data, and what the reader has chosen. Users' text only ever enters the page as text nodes.

let gallery;

// The address holds every choice, so that a link or a reload shows the same thing.
let choices = new URLSearchParams(location.hash.slice(1));

const byId = id => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const length = points => String(Math.round(points * 100) / 100);

function icon(name) {
  const picture = document.querySelector('#finder .icon').cloneNode(true);
  picture.firstElementChild.setAttribute('href', `#i-${name}`);
  return picture;
}

// A null removes the choice. Only a step, such as opening a preview, enters the browser's history.
function choose(changes, {isStep = false} = {}) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === null) choices.delete(key); else choices.set(key, value);
  }
  history[isStep ? 'pushState' : 'replaceState'](null, '', `#${choices}`);
  render();
}

function chosenValue(axis) {
  return axis.values.includes(choices.get(axis.name)) ? choices.get(axis.name) : axis.values[0];
}

// A preview may have a matrix of its own, so it shows the variant that agrees with most switches.
function variantOf(preview) {
  const agreement = variant => gallery.axes.filter(axis => variant.values[axis.name] === chosenValue(axis)).length;
  return preview.variants.reduce((best, variant) => agreement(variant) > agreement(best) ? variant : best);
}

function faultNote(title, fault) {
  const body = fault.excerpt ? make('pre', {}, fault.excerpt) : make('p', {}, fault.message);
  return make('div', {className: 'fault'}, make('b', {}, icon('failure'), title), body);
}

// Browsers let a page that lies on disk read other files only as scripts.
function loadScript(path) {
  const script = make('script', {src: path});
  script.onload = script.onerror = () => script.remove();
  document.head.append(script);
}

function axisSwitch(axis) {
  const buttons = axis.values.map(value => make('button', {value, onclick: () => choose({[axis.name]: value})}, value));
  return make('div', {className: 'switch', role: 'group', ariaLabel: axis.name, title: axis.name}, ...buttons);
}

// While a file that is being edited cannot be parsed, its failure stands in for its previews.
function chosenPreview() {
  if (!choices.has('preview')) return undefined;
  return gallery.previews.find(preview => preview.key === choices.get('preview'))
    ?? gallery.previews.find(preview => preview.file === inspector.file && !variantOf(preview).picture);
}

function render() {
  gallery.axes.forEach((axis, index) => {
    for (const button of byId('axes').children[index].children) button.ariaPressed = button.value === chosenValue(axis);
  });
  if (choices.has('theme')) document.documentElement.dataset.theme = choices.get('theme');
  const preview = chosenPreview();
  document.title = preview ? `${preview.title} · ${gallery.title}` : gallery.title;
  byId('overview').hidden = Boolean(preview);
  byId('inspector').hidden = !preview;
  overview.render();
  inspector.show(preview);
}

// The gallery's other files call these.
const tintype = {
  previews(data, revision) {
    if (!gallery) start(data.isLive);
    if (JSON.stringify(data.axes) !== JSON.stringify(gallery?.axes)) {
      byId('axes').replaceChildren(...data.axes.map(axisSwitch));
    }
    gallery = {...data, revision};
    byId('stopped').replaceChildren(...data.errors.map(fault => faultNote('The last run stopped', fault)));
    byId('stopped').hidden = data.errors.length === 0;
    overview.reset();
    render();
  },

  revision(revision) {
    if (revision !== gallery.revision) loadScript(`previews.js?${revision}`);
  },

  views(path, views) { inspector.receive(path, views); },
};

function start(isLive) {
  const search = byId('search');
  byId('live').hidden = !isLive;
  if (isLive) setInterval(() => loadScript(`revision.js?${Date.now()}`), 500);
  search.value = choices.get('search') ?? '';
  search.oninput = () => choose({search: search.value || null, preview: null, view: null});
  byId('theme').onclick = () => {
    const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
    choose({theme: (choices.get('theme') ?? system) === 'dark' ? 'light' : 'dark'});
  };
  onpopstate = () => {
    choices = new URLSearchParams(location.hash.slice(1));
    search.value = choices.get('search') ?? '';
    render();
  };
  onkeydown = event => {
    if (event.ctrlKey && !event.altKey || event.metaKey || event.altKey && event.key.startsWith('Arrow')) return;
    const keys = {'/': () => search.select(), ...(byId('inspector').hidden ? overview.keys : inspector.keys)};
    const searchKeys = {Enter: overview.focusFirst, ArrowDown: overview.focusFirst};
    const action = (event.target === search ? searchKeys : keys)[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };
}

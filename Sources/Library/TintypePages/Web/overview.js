// The sheets of thumbnails, and the index beside them.

const overview = (() => {
  const kinds = {
    all: () => true,
    diagnostics: preview => preview.variants.some(variant => variant.diagnostics.length > 0),
    failed: preview => preview.variants.some(variant => variant.errors.length > 0),
  };
  // For each preview's key, its element and the text that a search looks in.
  let cells = new Map();
  let shown = [];
  let arranged;

  const folded = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const cardOf = preview => cells.get(preview.key).item.lastChild;
  const fileName = path => path.split('/').at(-1).replace(/\.swift$/, '');

  function cell(preview) {
    const card = make('a', {className: 'card', href: `#${new URLSearchParams({preview: preview.key})}`});
    card.onclick = event => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      choose({preview: preview.key, view: null}, {isStep: true});
    };
    const notes = preview.variants.flatMap(variant => [...variant.diagnostics, ...variant.errors]);
    const words = [preview.title, preview.file, preview.target, ...notes.flatMap(note => [note.kind, note.message])];
    const item = make('li', {}, make('div', {className: 'file', title: preview.file}, make('bdi', {})), card);
    return {item, text: folded(words.join(' '))};
  }

  function fillCard(preview) {
    const entry = cells.get(preview.key);
    const variant = variantOf(preview);
    if (entry.variant === variant) return;
    entry.variant = variant;
    const {picture} = variant;
    const mount = make('div', {className: 'mount'});
    const caption = make('div', {className: 'caption'}, make('bdi', {title: preview.title}, preview.title));
    if (picture) {
      const image = make('img', {loading: 'lazy', decoding: 'async', alt: '', src: picture.thumbnail});
      image.style.maxWidth = `min(100%, ${picture.width}px)`;
      image.classList.toggle('dark', picture.isDark);
      image.classList.toggle('screen', picture.isScreen);
      mount.append(image);
      if (variant.diagnostics.length > 0) {
        caption.append(Object.assign(icon('warning'), {role: 'img', ariaLabel: 'has diagnostics'}));
      }
      caption.append(make('small', {}, `${Math.round(picture.width)} × ${Math.round(picture.height)}`));
    } else {
      mount.classList.add('failed');
      mount.append(make('p', {className: 'cause'}, icon('failure'), variant.errors[0].message));
    }
    cardOf(preview).replaceChildren(mount, caption);
  }

  function sheet(target, previews) {
    const list = make('ul', {className: 'sheet'});
    previews.forEach((preview, index) => {
      const {item} = cells.get(preview.key);
      const continues = previews[index - 1]?.file === preview.file;
      item.className = continues ? 'continues' : '';
      Object.assign(item.firstChild, continues ? {role: null} : {role: 'heading', ariaLevel: 3});
      item.firstChild.firstChild.textContent = continues ? '' : fileName(preview.file);
      list.append(item);
    });
    const files = new Set(previews.map(preview => preview.file)).size;
    const summary = make('small', {}, `${counted(previews.length, 'preview')} in ${counted(files, 'file')}`);
    return make('section', {}, make('h2', {}, make('bdi', {}, target), summary), list);
  }

  function fileLinks(target, previews) {
    const buttons = [...Map.groupBy(previews, preview => preview.file)].map(([file, own]) => {
      const onclick = () => {
        cells.get(own[0].key).item.scrollIntoView();
        cardOf(own[0]).focus({preventScroll: true});
      };
      return make('button', {title: file, onclick}, make('span', {}, fileName(file)), make('b', {}, own.length));
    });
    return make('section', {}, make('h2', {}, target), ...buttons);
  }

  function arrange(kind, search) {
    const words = folded(search).split(/\s+/);
    const found = gallery.previews.filter(preview => words.every(word => cells.get(preview.key).text.includes(word)));
    shown = found.filter(kinds[kind]);
    for (const button of all('#kinds button')) {
      const count = found.filter(kinds[button.dataset.show]).length;
      button.ariaPressed = button.dataset.show === kind;
      button.classList.toggle('any', count > 0);
      button.querySelector('b').textContent = count.toLocaleString('en');
    }
    const targets = [...Map.groupBy(shown, preview => preview.target)];
    byId('targets').replaceChildren(...targets.map(group => sheet(...group)));
    byId('files').replaceChildren(...targets.map(group => fileLinks(...group)));
    byId('nothing').hidden = shown.length > 0 || gallery.previews.length === 0;
  }

  function render() {
    const kind = Object.hasOwn(kinds, choices.get('show')) ? choices.get('show') : 'all';
    const search = choices.get('search') ?? '';
    if (arranged !== `${kind} ${search}`) {
      if (arranged !== undefined) byId('sheets').scrollTop = 0;
      arrange(kind, search);
      arranged = `${kind} ${search}`;
    }
    shown.forEach(fillCard);
  }

  function focus(preview) {
    if (preview && cells.has(preview.key)) cardOf(preview).focus();
  }

  // `pick` is given the cards after the focused one, in the direction of travel, and that card's place on the page.
  function move(direction, pick) {
    const cards = shown.map(cardOf);
    if (direction < 0) cards.reverse();
    const index = cards.indexOf(document.activeElement);
    if (index < 0) return focus(shown[0]);
    pick(cards.slice(index + 1), cards[index].getBoundingClientRect())?.focus();
  }

  function inNextRow(cards, from) {
    const top = card => card.getBoundingClientRect().top;
    const offset = card => Math.abs(card.getBoundingClientRect().left - from.left);
    const first = cards.find(card => top(card) !== from.top);
    const row = first ? cards.filter(card => top(card) === top(first)) : [];
    return row.sort((one, other) => offset(one) - offset(other))[0];
  }

  for (const button of all('#kinds button')) button.onclick = () => choose({show: button.dataset.show});

  return {
    render,
    focus,
    focusFirst: () => focus(shown[0]),
    get shown() { return shown; },
    reset() {
      cells = new Map(gallery.previews.map(preview => [preview.key, cell(preview)]));
      arranged = undefined;
    },
    keys: {
      ArrowRight: () => move(1, cards => cards[0]),
      ArrowLeft: () => move(-1, cards => cards[0]),
      ArrowDown: () => move(1, inNextRow),
      ArrowUp: () => move(-1, inNextRow),
    },
  };
})();

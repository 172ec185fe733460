// One preview's picture, with the layout behind it.

const inspector = (() => {
  // In points. A shorter distance has its number beyond its end.
  const roomForTag = 44;
  let preview;
  let picture;
  // Parents first, and siblings back to front.
  let views = [];
  let chosen;
  let pointed;

  const isModifier = view => /^[a-z]/.test(view.type);
  // A modifier that wraps one view stands over it, as deep as that view.
  const indentsItsChildren = view => !isModifier(view) || ['overlay', 'background', 'mask'].includes(view.type);
  const size = ([width, height]) => `${width} × ${height}`;
  const frameSize = view => size(view.frame.slice(2).map(length));

  function ancestorsOf(view) {
    const ancestors = [];
    for (let next = views[view.parent]; next; next = views[next.parent]) ancestors.push(next);
    return ancestors;
  }

  function label(view) {
    const name = (isModifier(view) ? '.' : '') + view.type + (view.detail ? `(${view.detail})` : '');
    const parts = [make('span', {className: isModifier(view) ? 'modifier' : ''}, name)];
    if (view.id !== undefined) parts.push(' ', make('bdi', {className: 'identifier'}, `#${view.id}`));
    if (view.text !== undefined) parts.push(' ', make('bdi', {className: 'words'}, `"${view.text}"`));
    return parts;
  }

  // The frontmost view that draws at a point, or else the smallest that holds it.
  function viewAt({clientX, clientY}) {
    const bounds = byId('canvas').getBoundingClientRect();
    const x = (clientX - bounds.left) / bounds.width * picture.width;
    const y = (clientY - bounds.top) / bounds.height * picture.height;
    const holds = ({frame: [left, top, width, height]}) =>
      x >= left && x <= left + width && y >= top && y <= top + height;
    const area = view => view.frame[2] * view.frame[3];
    const under = views.filter(view => view.frame && holds(view));
    const leaf = under.findLast(view => view.children.length === 0 && view.type !== 'Spacer');
    // What lies in front of a background, such as a stack around its gaps, says more than the background does.
    const candidates = leaf ? under.slice(under.indexOf(leaf)) : under;
    return candidates.reduce((best, view) => best && area(best) < area(view) ? best : view, undefined);
  }

  function box(className, [x, y, width, height], tag) {
    const element = make('div', {className}, ...tag ? [make('span', {className: 'tag'}, tag)] : []);
    const across = points => `${points / picture.width * 100}%`;
    const down = points => `${points / picture.height * 100}%`;
    Object.assign(element.style, {left: across(x), top: down(y), width: across(width), height: down(height)});
    return element;
  }

  // Content that scrolls may reach far beyond the picture.
  function withinPicture([x, y, width, height]) {
    const clamp = (value, limit) => Math.min(Math.max(value, 0), limit);
    const [left, top] = [clamp(x, picture.width), clamp(y, picture.height)];
    return [left, top, clamp(x + width, picture.width) - left, clamp(y + height, picture.height) - top];
  }

  // The nearest ancestor with another frame, and the distance to each of its edges.
  function surroundings(view) {
    const container = ancestorsOf(view).find(other => other.frame && String(other.frame) !== String(view.frame));
    if (!container) return [];
    const [x, y, width, height] = view.frame;
    const [left, top, outerWidth, outerHeight] = container.frame;
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const lines = {
      left: [left, middleY, x - left, 0],
      right: [x + width, middleY, left + outerWidth - x - width, 0],
      top: [middleX, top, 0, y - top],
      bottom: [middleX, y + height, 0, top + outerHeight - y - height],
    };
    const distances = Object.entries(lines).flatMap(([side, line]) => {
      const points = line[2] + line[3];
      const className = `distance ${side}${points < roomForTag ? ' short' : ''}`;
      return points < 0.5 ? [] : [box(className, withinPicture(line), length(points))];
    });
    return [box('container', withinPicture(container.frame)), ...distances];
  }

  function point(view) {
    if (view === pointed) return;
    pointed?.row.classList.remove('pointed');
    pointed = view;
    view?.row.classList.add('pointed');
    const outline = view?.frame && box('outline', withinPicture(view.frame), `${view.type} · ${frameSize(view)}`);
    byId('pointed').replaceChildren(...outline ? [outline] : []);
  }

  // A view that only has a body has the size of that body.
  function sizedView(view) {
    return view.sizing || view.children.length !== 1 ? view : sizedView(view.children[0]);
  }

  function reason(offered, taken) {
    if (offered === 'nil') return `Had no proposal, and took its ideal ${taken}`;
    const spare = Number(offered) - Number(taken);
    if (!Number.isFinite(spare)) return `Had no limit, and took ${taken}`;
    if (Math.abs(spare) < 0.01) return `Took all ${offered} that was proposed`;
    return spare > 0 ? `Needed ${taken} of the ${offered} proposed` : `Took ${taken}, over the ${offered} proposed`;
  }

  const section = (title, ...content) => make('section', {}, make('h3', {}, title), ...content);
  const term = (name, ...value) => [make('dt', {}, name), make('dd', {}, ...value)];

  function sizingSection(view) {
    const {sizing, probes: asked} = sizedView(view);
    if (!sizing) return section('Size', make('p', {}, 'Its frame is the union of the views in its body.'));
    const probes = asked.map(probe => make('p', {}, `${size(probe.proposed)} → ${size(probe.chosen)}`));
    const terms = [
      ...['Width', 'Height'].flatMap((name, axis) => term(name, reason(sizing.proposed[axis], sizing.chosen[axis]))),
      ...view.isTruncated ? term('Text', 'Was cut short') : [],
      ...probes.length > 0 ? term('Also asked', make('div', {className: 'probes'}, ...probes)) : [],
    ];
    return section('How it got its size', make('dl', {className: 'sizing'}, ...terms));
  }

  function ancestorItem(view) {
    const button = make('button', {onclick: () => select(view)}, make('code', {}, ...label(view)));
    const {sizing} = view;
    if (sizing) button.append(make('small', {}, `proposed ${size(sizing.proposed)} → chose ${size(sizing.chosen)}`));
    button.onpointerenter = button.onfocus = () => point(view);
    button.onpointerleave = button.onblur = () => point(undefined);
    return make('li', {}, button);
  }

  function details(view) {
    const figures = ['X', 'Y', 'Width', 'Height']
      .map((name, index) => make('div', {}, ...term(name, view.frame ? length(view.frame[index]) : 'not finite')));
    const ancestors = ancestorsOf(view).map(ancestorItem);
    return [
      make('section', {}, make('p', {className: 'subject'}, ...label(view)),
        make('dl', {className: 'figures'}, ...figures)),
      sizingSection(view),
      ...ancestors.length > 0 ? [section('Ancestors', make('ol', {className: 'ancestors'}, ...ancestors))] : [],
    ];
  }

  function renderChoice() {
    const view = choices.has('view') ? views[choices.get('view')] : undefined;
    byId('hint').hidden = Boolean(view);
    if (view && view === chosen) return;
    if (chosen) chosen.row.ariaSelected = false;
    chosen = view;
    byId('details').replaceChildren(...view ? details(view) : []);
    const marks = view?.frame ? [box('outline', withinPicture(view.frame)), ...surroundings(view)] : [];
    byId('chosen').replaceChildren(...marks);
    byId('tree').setAttribute('aria-activedescendant', view?.row.id ?? '');
    if (!view) return;
    view.row.ariaSelected = true;
    const tree = byId('tree');
    // In a narrow window the tree lies below the picture, which must stay in sight.
    if (tree.offsetLeft < byId('stage').offsetLeft || tree.matches(':focus-visible')) {
      view.row.scrollIntoView({block: 'nearest'});
    }
  }

  function select(view) {
    if (!view) return;
    byId('tree').focus({preventScroll: true});
    choose({view: view.index});
  }

  function setViews(received) {
    point(undefined);
    views = received;
    const rows = document.createDocumentFragment();
    views.forEach((view, index) => {
      const parent = views[view.parent];
      const indent = parent ? parent.indent + Number(indentsItsChildren(parent)) : 0;
      const level = (parent?.level ?? 0) + 1;
      const row = make('div', {id: `view-${index}`, role: 'treeitem', ariaLevel: level}, ...label(view));
      row.style.setProperty('--indent', indent);
      row.onclick = () => select(view);
      row.onpointerenter = () => point(view);
      Object.assign(view, {index, indent, level, row, children: []});
      parent?.children.push(view);
      rows.append(row);
    });
    byId('tree').replaceChildren(rows);
  }

  function showPicture(next) {
    if (next?.views !== picture?.views) {
      setViews([]);
      if (next) loadScript(next.views);
    }
    picture = next;
    if (!picture) return;
    byId('canvas').style.setProperty('--width', picture.width);
    byId('canvas').style.setProperty('--height', picture.height);
    Object.assign(byId('picture'), {src: picture.path, alt: preview.title, className: picture.isDark ? 'dark' : ''});
    byId('original').href = picture.path;
  }

  const position = () => overview.shown.findIndex(other => other.key === preview.key);

  function show(next) {
    const previous = preview;
    preview = next;
    if (!preview) return overview.focus(previous && document.activeElement !== byId('search') ? previous : undefined);
    const variant = variantOf(preview);
    byId('name').textContent = preview.title;
    byId('place').textContent = `${preview.file}:${preview.line}`;
    byId('position').textContent = position() < 0 ? '' : `${position() + 1} of ${overview.shown.length}`;
    byId('previous').disabled = !overview.shown[position() - 1];
    byId('next').disabled = !overview.shown[position() + 1];
    byId('inspector').classList.toggle('failed', !variant.picture);
    byId('failure').replaceChildren(...variant.errors.map(fault => faultNote('This preview failed', fault)));
    byId('diagnostics').replaceChildren(...variant.diagnostics.map(({kind, message, file, line}) =>
      make('div', {className: 'diagnostic'}, make('b', {}, icon('warning'), kind),
        make('p', {}, file ? `${file}:${line ?? 1}: ${message}` : message))));
    showPicture(variant.picture);
    renderChoice();
    if (!previous) byId(variant.picture ? 'tree' : 'close').focus({preventScroll: true});
  }

  function step(by) {
    const next = overview.shown[position() + by];
    if (next) choose({preview: next.key, view: null});
  }

  const close = () => choose({preview: null, view: null}, {isStep: true});

  byId('canvas').onpointermove = event => point(viewAt(event));
  byId('canvas').onpointerleave = byId('tree').onpointerleave = () => point(undefined);
  byId('canvas').onclick = event => select(viewAt(event));
  byId('close').onclick = close;
  byId('previous').onclick = () => step(-1);
  byId('next').onclick = () => step(1);
  byId('zoom').onclick = () => { byId('zoom').ariaPressed = byId('canvas').classList.toggle('zoomed'); };

  return {
    show,
    get file() { return preview?.file; },
    receive(path, received) {
      if (path !== picture?.views) return;
      setViews(received);
      renderChoice();
    },
    keys: {
      ArrowDown: () => select(views[(chosen?.index ?? -1) + 1]),
      ArrowUp: () => select(views[(chosen?.index ?? views.length) - 1]),
      ArrowLeft: () => select(views[chosen?.parent]),
      ArrowRight: () => select(chosen ? chosen.children[0] : views[0]),
      '[': () => step(-1),
      ']': () => step(1),
      Escape: close,
    },
  };
})();

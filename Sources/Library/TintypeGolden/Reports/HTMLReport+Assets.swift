extension HTMLReport {
    static let style: Markup = """

        :root { color-scheme: light dark; --page: #f4f4f6; --card: #fff; --ink: #1c1c1e; --faint: #66666e;
          --line: #d6d6dc; --accent: #0a60d8; }
        @media (prefers-color-scheme: dark) {
          :root { --page: #131315; --card: #202023; --ink: #ececf0; --faint: #a0a0a8; --line: #3c3c42; }
        }
        * { box-sizing: border-box; }
        [hidden] { display: none !important; }
        body { margin: 0; background: var(--page); color: var(--ink); font: 14px/1.45 system-ui, sans-serif; }
        header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px 16px;
          align-items: center; padding: 12px 24px; background: var(--card); border-bottom: 1px solid var(--line); }
        h1 { margin: 0 auto 0 0; font-size: 18px; }
        h1 span, small, figcaption { color: var(--faint); font-weight: 400; }
        h1 span { margin-left: 8px; font-size: 14px; }
        h2 { margin: 0; font-size: 15px; overflow-wrap: anywhere; }
        main { max-width: 1400px; margin: auto; padding: 8px 24px 48px; }
        section, details { margin-top: 16px; padding: 16px; background: var(--card); border: 1px solid var(--line);
          border-radius: 10px; }
        button, #filter { padding: 5px 12px; border: 1px solid var(--line); border-radius: 6px;
          background: var(--card); color: inherit; font: inherit; }
        #filter { width: 260px; }
        button, summary { cursor: pointer; }
        button[aria-pressed=true] { background: var(--accent); border-color: var(--accent); color: #fff; }
        pre, code { font: 12.5px/1.5 ui-monospace, monospace; }
        .why { white-space: pre-wrap; overflow-wrap: anywhere; }
        .status { margin-right: 4px; padding: 2px 8px; border-radius: 10px; background: #c8102e; color: #fff;
          font-size: 12px; }
        .status.recorded { background: var(--accent); }
        .status.missing, .status.untrusted { background: #9a5b00; }
        .command { display: flex; gap: 10px; align-items: center; margin: 12px 0 0; }
        .command b { white-space: nowrap; }
        .command code { padding: 5px 8px; border-radius: 6px; background: #8882; overflow-wrap: anywhere; }
        .lines { max-height: 70vh; overflow: auto; padding: 8px; border: 1px solid var(--line); border-radius: 6px; }
        .added { background: #2da44e38; }
        .removed { background: #f8514938; }
        .hunk { color: var(--faint); }
        .pictures { display: flex; gap: 16px; align-items: start; overflow-x: auto; }
        figure { flex: none; margin: 0; padding: 1px; }
        figure > img, .stack { outline: 1px solid var(--line); }
        img, .layer { background: repeating-conic-gradient(#c8c8cc 0 25%, #e6e6ea 0 50%) 0 0 / 16px 16px; }
        img { display: block; width: calc(var(--width) * var(--fit, 1) * 1px); }
        .zoomed img { width: auto; image-rendering: pixelated; }
        .pair .diff, .pair .slider { display: none; }
        [data-view=slider] .pair figure, [data-view=diff] .pair figure { display: none; }
        [data-view=slider] .pair .slider, [data-view=diff] .pair .diff { display: block; }
        .stack { position: relative; display: grid; width: max-content; --cut: 50%; }
        .layer { grid-area: 1 / 1; }
        .layer + .layer { clip-path: inset(0 0 0 var(--cut)); }
        .stack::after { content: ""; position: absolute; inset: 0 auto 0 var(--cut); width: 2px; margin-left: -1px;
          background: var(--accent); pointer-events: none; }
        .stack input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0;
          cursor: ew-resize; }
        .stack:focus-within::after { box-shadow: 0 0 0 1px #fff; }

        """

    /// The slider reuses the pictures that are on the page, so each is stored once.
    static let script: Markup = """

        const all = (selector, root = document) => [...root.querySelectorAll(selector)];
        const make = (tag, properties, ...children) => {
          const element = Object.assign(document.createElement(tag), properties);
          element.append(...children);
          return element;
        };

        function addSlider(pair) {
          const layers = all('.expected img, .actual img', pair)
            .map(image => make('div', {className: 'layer'}, image.cloneNode()));
          const range = make('input', {type: 'range', step: 0.5, ariaLabel: 'Where the actual picture starts'});
          const stack = make('div', {className: 'stack'}, ...layers, range);
          range.oninput = () => stack.style.setProperty('--cut', range.value + '%');
          pair.append(make('figure', {className: 'slider'}, make('figcaption', {}, 'Expected | Actual'), stack));
        }

        // The pictures of one test share a scale, so that a change of size shows.
        function fit() {
          for (const group of all('.pictures')) {
            const images = all('img', group);
            const width = Math.max(...images.map(image => image.naturalWidth));
            const height = Math.max(...images.map(image => image.naturalHeight));
            const room = (document.querySelector('main').clientWidth - 100) / 2;
            group.style.setProperty('--fit', Math.min(1, room / width, Math.max(0.2, 0.7 * innerHeight / height)));
          }
        }

        function show(view) {
          document.body.dataset.view = view;
          for (const button of all('[data-show]')) button.ariaPressed = button.dataset.show === view;
        }

        function filter(words) {
          for (const item of all('section, li')) {
            const text = (item.matches('li') ? [item] : all('h2, .why, .lines', item))
              .map(part => part.textContent).join(' ').toLowerCase();
            item.hidden = !words.every(word => text.includes(word));
          }
          document.getElementById('nothing').hidden = all('section').some(section => !section.hidden);
        }

        for (const button of all('[data-show]')) button.onclick = () => show(button.dataset.show);
        for (const field of all('#filter')) field.oninput = () => filter(field.value.toLowerCase().split(' '));
        for (const box of all('#zoom')) box.onchange = () => document.body.classList.toggle('zoomed', box.checked);
        for (const button of all('.command button')) {
          button.onclick = () => {
            getSelection().selectAllChildren(button.previousElementSibling);
            navigator.clipboard?.writeText(button.previousElementSibling.textContent)
              .then(() => { button.textContent = 'Copied'; });
          };
        }
        onresize = fit;
        onload = () => {
          for (const image of all('img')) image.style.setProperty('--width', image.naturalWidth);
          fit();
          all('.pair').forEach(addSlider);
        };

        """
}

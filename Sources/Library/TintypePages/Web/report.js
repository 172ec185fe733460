// The slider reuses the pictures that are on the page, so each is stored once.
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

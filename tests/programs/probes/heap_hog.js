const blocks = [];
for (let i = 0; i < 800; i++) blocks.push(new Array(1 << 17).fill(i + 0.5));

const js = require(`${process.env.TURNWISE_TOOLS}/node_modules/@eslint/js`);

const globals = { document: "readonly", setTimeout: "readonly", clearTimeout: "readonly" };

module.exports = [js.configs.recommended, { languageOptions: { sourceType: "script", globals } }];

// What the page says while the program, which has translations of its own, is not running.
const texts = {
    en: {
        loading: "Loading…",
        unsupported:
            "This browser cannot run Lavina. Use Chrome or Edge 95, Firefox 113, Safari 16.4, or a later one.",
        incomplete: "Lavina could not be loaded. Check the connection and reload the page.",
        stopped: "Lavina has stopped. Reload the page to start it again.",
    },
    hu: {
        loading: "Betöltés…",
        unsupported:
            "Ebben a böngészőben a Lavina nem fut. Legalább Chrome vagy Edge 95, Firefox 113 vagy Safari 16.4 kell hozzá.",
        incomplete: "A Lavinát nem sikerült betölteni. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt.",
        stopped: "A Lavina leállt. Az újraindításhoz töltsd újra az oldalt.",
    },
    ru: {
        loading: "Загрузка…",
        unsupported:
            "В этом браузере Lavina не работает. Нужен Chrome или Edge 95, Firefox 113, Safari 16.4 или новее.",
        incomplete: "Не удалось загрузить Lavina. Проверьте соединение и обновите страницу.",
        stopped: "Программа Lavina остановилась. Обновите страницу, чтобы запустить её снова.",
    },
};

const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];

export const language = /** @type {keyof texts} */ (
    wanted.map((tag) => tag.split("-")[0]).find((code) => Object.keys(texts).includes(code)) ?? "en"
);
export const text = texts[language];

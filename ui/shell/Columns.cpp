#include "ui/shell/Columns.h"

#include "ui/widgets/Controls.h"
#include "ui/widgets/Restyle.h"

#include <QBoxLayout>
#include <QJsonArray>
#include <QMenu>
#include <QMouseEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace lavina {
namespace {

constexpr double usualShare = 0.58;

/// As wide as its content needs, so that it only ever scrolls up and down.
class ControlColumn : public QScrollArea {
public:
    explicit ControlColumn(QWidget* content) {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
        setWidget(content);
        onRestyle(this, [this] { updateGeometry(); });
    }

    QSize sizeHint() const override {
        const int least = fontMetrics().height() * (isPresenting() ? 9 : 13);
        return {std::max(widget()->minimumSizeHint().width(), least) +
                    verticalScrollBar()->sizeHint().width(),
                0};
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == widget() && event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

bool holdsOnlyHiddenWidgets(const QWidget& column) {
    const auto children = column.findChildren<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
    // A child that was never shown is "hidden" too, until its parent is.
    return !children.isEmpty() && std::ranges::all_of(children, [](const QWidget* child) {
        return child->isHidden() && child->testAttribute(Qt::WA_WState_ExplicitShowHide);
    });
}

} // namespace

bool isStacked(const QWidget& widget) {
    constexpr int narrowestForColumns = 900; // pixels
    const QSize size = widget.window()->size();
    return size.width() < std::max(narrowestForColumns, size.height());
}

Columns::Columns(QWidget* controls, QWidget* picture, QWidget* charts)
    : m_splitter(new QSplitter),
      m_return(buttonOf("endFilling", tr("Back to all panels (Esc)"), [this] { endFilling(); })),
      m_share(usualShare) {
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(asPanel(picture, "picture", tr("Picture")));
    m_splitter->addWidget(asPanel(charts, "charts", tr("All charts")));
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] {
        const QList<int> sizes = m_splitter->sizes();
        m_share = double(sizes[0]) / std::max(sizes[0] + sizes[1], 1);
    });

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(4, 4, 6, 0);
    page->setSpacing(4);
    page->addWidget(m_return, 0, Qt::AlignRight);
    m_return->hide();
    auto* row = new QHBoxLayout;
    page->addLayout(row, 1);
    row->addWidget(asPart(new ControlColumn(controls), "controls", tr("All controls")));
    row->addWidget(m_splitter, 1);
    onRestyle(this, [this] { QMetaObject::invokeMethod(this, &Columns::showParts, Qt::QueuedConnection); });
}

QJsonObject Columns::state() const {
    QJsonObject state;
    if (!m_hidden.isEmpty())
        state["hidden"] = QJsonArray::fromStringList(m_hidden);
    if (!m_filling.isEmpty())
        state["filling"] = m_filling;
    if (m_share != usualShare)
        state["share"] = m_share;
    return state;
}

void Columns::setState(const QJsonObject& state) {
    m_share = std::clamp(state["share"].toDouble(usualShare), 0.05, 0.95);
    m_hidden.clear();
    m_filling.clear();
    for (const Part& part : parts()) {
        if (state["hidden"].toArray().contains(part.id))
            m_hidden << part.id;
        if (part.isPanel && state["filling"] == part.id)
            m_filling = part.id;
    }
    showParts();
}

bool Columns::endFilling() {
    const bool wasFilling = !m_filling.isEmpty();
    fill({});
    return wasFilling;
}

void Columns::fill(const QString& id) {
    m_filling = id;
    showParts();
}

void Columns::showParts() {
    const QList<Part> all = parts();
    const auto filling = std::ranges::find(all, m_filling, &Part::id);
    for (const Part& part : all) {
        bool away = m_hidden.contains(part.id);
        if (filling != all.end() && !filling->widget->isAncestorOf(part.widget))
            away = !part.widget->isAncestorOf(filling->widget);
        conceal(part.widget, away && part.id != m_filling, Concealed::Away);
    }
    conceal(m_splitter->widget(1), holdsOnlyHiddenWidgets(*m_splitter->widget(1)));
    m_return->setVisible(filling != all.end());
    shareRoom();
}

// A splitter forgets its shares whenever a least size overrules them, so they are given anew.
void Columns::shareRoom() {
    const bool stacked = isStacked(*this);
    m_splitter->setOrientation(stacked ? Qt::Vertical : Qt::Horizontal);
    // The charts would squeeze the picture to a stamp. They scroll into view instead.
    m_splitter->widget(0)->setMinimumHeight(stacked ? window()->height() * 2 / 5 : 0);
    m_splitter->widget(1)->setMinimumHeight(
        stacked ? m_splitter->widget(1)->minimumSizeHint().height() * 5 / 4 : 0);
    constexpr int whole = 100'000;
    m_splitter->setSizes({int(m_share * whole), int((1 - m_share) * whole)});
}

void Columns::resizeEvent(QResizeEvent*) {
    shareRoom();
}

void Columns::mouseDoubleClickEvent(QMouseEvent* event) {
    if (endFilling())
        return;
    QString innermost;
    const QWidget* clicked = childAt(event->position().toPoint());
    for (const Part& part : parts()) {
        if (clicked && part.isPanel && part.widget->isAncestorOf(clicked))
            innermost = part.id;
    }
    fill(innermost);
}

QMenu* Columns::newShowMenu() {
    auto* menu = named(new QMenu(tr("&Show or hide"), this), "showParts");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Part& part : parts()) {
            if (part.widget->parentWidget() == m_splitter)
                menu->addSeparator();
            QAction* action = menu->addAction(part.title, this, [this, id = part.id](bool shown) {
                m_hidden.removeAll(id);
                if (!shown)
                    m_hidden << id;
                fill({});
            });
            action->setCheckable(true);
            action->setChecked(!m_hidden.contains(part.id));
        }
    });
    return menu;
}

QMenu* Columns::newFillMenu() {
    auto* menu = named(new QMenu(tr("Fill the &window with"), this), "fillParts");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Part& part : parts()) {
            if (!part.isPanel)
                continue;
            QAction* action = menu->addAction(
                part.title, this, [this, id = part.id](bool chosen) { fill(chosen ? id : QString()); });
            action->setCheckable(true);
            action->setChecked(part.id == m_filling);
        }
    });
    return menu;
}

} // namespace lavina

#include "ui/shell/LabPage.h"

#include "ui/platform/Settings.h"

#include <QAction>
#include <QHBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace lavina {
namespace {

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

} // namespace

bool isStacked(const QWidget& widget) {
    constexpr int narrowestForColumns = 900; // pixels
    const QSize size = widget.window()->size();
    return size.width() < std::max(narrowestForColumns, size.height());
}

void LabPage::resizeEvent(QResizeEvent*) {
    if (!m_splitter)
        return;
    const bool stacked = isStacked(*this);
    m_splitter->setOrientation(stacked ? Qt::Vertical : Qt::Horizontal);
    // The charts would squeeze the picture to a stamp. They scroll into view instead.
    m_splitter->widget(0)->setMinimumHeight(stacked ? window()->height() * 2 / 5 : 0);
    m_splitter->widget(1)->setMinimumHeight(
        stacked ? m_splitter->widget(1)->minimumSizeHint().height() * 5 / 4 : 0);
}

void LabPage::setStatus(const QString& pointer, const QString& run) {
    m_pointerStatus = pointer;
    m_runStatus = run;
    emit statusChanged(pointer, run);
}

void LabPage::arrange(QWidget* controls, QWidget* picture, QWidget* charts) {
    auto* splitter = m_splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(picture);
    splitter->addWidget(charts);
    splitter->setSizes({5800, 4200}); // as shares
    const QString key = QString("layout/%1").arg(QString(metaObject()->className()).section("::", -1));
    splitter->restoreState(setting(key).toByteArray());
    connect(splitter, &QSplitter::splitterMoved, this,
            [splitter, key] { setSetting(key, splitter->saveState()); });

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 4, 6, 0);
    columns->setSpacing(4);
    columns->addWidget(new ControlColumn(controls));
    columns->addWidget(splitter, 1);
}

QAction* LabPage::addMenuAction(Menu menu, const QString& text, const QKeySequence& shortcut,
                                std::function<void()> trigger) {
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, std::move(trigger));
    m_actions[menu].append(action);
    return action;
}

} // namespace lavina

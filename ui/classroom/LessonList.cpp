#include "ui/classroom/LessonList.h"

#include "ui/classroom/TextFields.h"
#include "ui/widgets/Hint.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace lavina {
namespace {

/// A list's own spacing would leave gaps that take no click.
class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(0, option.fontMetrics.height() / 3);
    }
};

} // namespace

LessonList::LessonList(const QStringList& own, const QStringList& builtIn, const QList<QWidget*>& buttons,
                       bool isBanner) {
    const int em = fontMetrics().height();
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Lessons"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->setItemDelegate(new RoomyRows(list));
    list->setWordWrap(!isBanner);
    if (isBanner) {
        list->setFlow(QListView::LeftToRight);
        list->setWrapping(true);
        list->setResizeMode(QListView::Adjust);
        list->setUniformItemSizes(true);
        list->setFixedHeight(7 * em);
    }
    for (const QString& title : own)
        list->addItem("★ " + title.simplified());
    for (const QString& title : builtIn)
        list->addItem(QString("%1. %2").arg(QString::number(list->count() - own.size() + 1), title));
    for (int row = 0; isBanner && row < list->count(); ++row) {
        list->item(row)->setSizeHint({15 * em, em});
        list->item(row)->setToolTip(toolTipText(list->item(row)->text()));
    }
    const auto choose = [this, list, own](const QModelIndex& index) {
        const QSignalBlocker once(list);
        const int row = index.row();
        row < own.size() ? emit ownChosen(own[row]) : emit builtInChosen(row - int(own.size()));
    };
    connect(list, &QListWidget::clicked, this, choose);
    connect(list, &QListWidget::activated, this, choose);
    setFocusProxy(list);

    auto* remove = new QAction(tr("Remove from this list"), list);
    remove->setObjectName("removeLesson");
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    remove->setEnabled(false);
    list->addAction(remove);
    list->setContextMenuPolicy(own.isEmpty() ? Qt::NoContextMenu : Qt::ActionsContextMenu);
    connect(list, &QListWidget::currentRowChanged, remove,
            [remove, own](int row) { remove->setEnabled(row >= 0 && row < own.size()); });
    connect(remove, &QAction::triggered, this,
            [this, list, own] { emit ownRemoved(own[list->currentRow()]); });

    auto* all = new QBoxLayout(isBanner ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    auto* side = isBanner ? new QVBoxLayout : all;
    side->addWidget(newHeading(tr("Lessons")));
    if (!isBanner)
        all->addWidget(hintLabel(tr("Choose one to set up its experiment.")));
    all->addWidget(list, 1);
    if (isBanner)
        all->addLayout(side);
    for (QWidget* button : buttons)
        side->addWidget(button);
}

} // namespace lavina

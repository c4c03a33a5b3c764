#include "ui/widgets/NumberBox.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QToolTip>

#include <cmath>

namespace lavina {

NumberBox::NumberBox(double min, double max, int decimals, QWidget* parent)
    : QDoubleSpinBox(parent), m_anyDecimals(decimals == anyDecimals) {
    setDecimals(m_anyDecimals ? 15 : decimals);
    setRange(min, max);
    if (m_anyDecimals)
        setStepType(AdaptiveDecimalStepType);
    else
        setSingleStep(std::pow(10.0, -decimals));
    setKeyboardTracking(false);
    setAccelerated(true);
    setAlignment(Qt::AlignRight);
    setFocusPolicy(Qt::StrongFocus);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] { m_typing = true; });
    connect(this, &NumberBox::valueChanged, this, [this] { m_typing = false; });
    connect(this, &NumberBox::editingFinished, this, [this] { m_typing = false; });
}

void NumberBox::setUnit(const QString& unit) {
    setSuffix(unit.isEmpty() ? unit : ' ' + unit);
}

void NumberBox::showValue(double value) {
    if (isTyping() || value == this->value())
        return;
    const QSignalBlocker blocker(this);
    setValue(value);
}

QString NumberBox::textFromValue(double value) const {
    QLocale format = locale();
    format.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::OmitLeadingZeroInExponent);
    return m_anyDecimals ? format.toString(value, 'g', 6).toLower() : format.toString(value, 'f', decimals());
}

double NumberBox::valueFromText(const QString& text) const {
    return allowedValue(text).value_or(value());
}

QValidator::State NumberBox::validate(QString& text, int&) const {
    static const QRegularExpression numeric(QStringLiteral("^[-−+0-9.,eE]*$"));
    if (allowedValue(text))
        return QValidator::Acceptable;
    return numeric.match(withoutUnit(text)).hasMatch() ? QValidator::Intermediate : QValidator::Invalid;
}

void NumberBox::fixup(QString& text) const {
    if (!isVisible() || withoutUnit(text).isEmpty() || allowedValue(text))
        return;
    const QString message =
        decimals() == 0 ? tr("Enter a whole number from %1 to %2.") : tr("Enter a number from %1 to %2.");
    // Later, because the key or click that ended the typing would hide the tip again.
    auto* self = const_cast<NumberBox*>(this);
    const QString tip = message.arg(textFromValue(minimum()), textFromValue(maximum()) + suffix());
    QMetaObject::invokeMethod(
        self,
        [self, tip] { QToolTip::showText(self->mapToGlobal(QPoint(0, self->height() / 2)), tip, self); },
        Qt::QueuedConnection);
}

QSize NumberBox::sizeHint() const {
    // Qt measures the two bounds, but a value between them can be longer, and 16 digits are rarely typed.
    const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
    const int measured = std::max(widthOf(textFromValue(minimum())), widthOf(textFromValue(maximum())));
    const int wanted = m_anyDecimals ? widthOf("0.000000") : std::min(measured, widthOf("0000000000"));
    return QDoubleSpinBox::sizeHint() + QSize(wanted - measured, 0);
}

QString NumberBox::withoutUnit(QString text) const {
    if (text.endsWith(suffix()))
        text.chop(suffix().size());
    return text.removeIf([](QChar c) { return c.isSpace(); });
}

std::optional<double> NumberBox::allowedValue(const QString& text) const {
    static const QRegularExpression grouped(QStringLiteral("^[1-9]\\d{0,2}([.,]\\d{3})+$"));
    QString number = withoutUnit(text).replace(',', '.').replace(u'−', '-');
    // Where only whole numbers are allowed, 100,000 cannot mean a hundred.
    if (decimals() == 0 && grouped.match(number).hasMatch())
        number.remove('.');
    bool ok = false;
    const double typed = number.toDouble(&ok);
    if (!ok || !(typed >= minimum() && typed <= maximum()) || (decimals() == 0 && typed != std::floor(typed)))
        return std::nullopt;
    return QString::number(typed, 'f', decimals()).toDouble();
}

} // namespace lavina
